// Bytes as text, and compressed.

export type Bytes = Uint8Array<ArrayBuffer>;

/** It reads either alphabet of Base64. */
export function fromBase64(text: string): Bytes {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

export function toBase64Url(bytes: Bytes): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** What a compressor or decompressor makes of the bytes. It fails once that is past `most`. */
export async function through(
  transform: CompressionStream | DecompressionStream,
  bytes: Bytes,
  most = Infinity,
): Promise<Bytes> {
  const reader = new Blob([bytes]).stream().pipeThrough(transform).getReader();
  const chunks: Bytes[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    length += read.value.length;
    if (length > most) throw new RangeError("too many bytes");
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
