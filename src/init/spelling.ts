import { stringify } from "yaml";

/** A name as YAML reads it back. */
export const scalar = (text: string) =>
  /^[A-Za-z_][\w.-]*$/.test(text) ? stringify(text).trim() : JSON.stringify(text);

/** A field as an expression names it. */
export const member = (holder: string, key: string) =>
  /^[a-z_]\w*$/i.test(key) && !/^(in|null|true|false)$/.test(key)
    ? `${holder}.${key}`
    : `${holder}[${JSON.stringify(key)}]`;
