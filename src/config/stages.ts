import * as z from "zod";

export const stagesSchema = z.never().optional();
