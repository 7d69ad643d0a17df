/** The bundler embeds an imported image in the script, as bytes. */
declare module "*.jpg" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
