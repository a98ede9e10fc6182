export function documentId(file: string, index: number): string {
  return `${file}#${index}`;
}

export function parseDocumentId(id: string): { file: string; index: number } {
  const mark = id.lastIndexOf('#');
  return { file: id.slice(0, mark), index: Number(id.slice(mark + 1)) };
}
