import { Redactor } from "./secrets.ts";
export function privateFieldMasker(fields: readonly string[] | undefined, content: readonly unknown[]) {
  const redactor = new Redactor(content, { fields });
  return (text: string) => redactor.text(text);
}
