/** About how many values a JSON text holds, found without building any of them. */
export function countValues(json: string): number {
  let values = 0;
  let inText = false;
  for (let index = 0; index < json.length; index++) {
    const char = json[index];
    if (char === '\\') index++;
    else if (char === '"') inText = !inText;
    else if (!inText && (char === ',' || char === '[' || char === '{')) values++;
  }
  return values;
}
