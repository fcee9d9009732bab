/** Hands on each file that is chosen with the picker, or dropped anywhere on the page. */
export function watchFiles(picker: HTMLInputElement, stage: HTMLElement, open: (file: File) => void): void {
  picker.addEventListener('change', () => {
    const file = picker.files?.[0]
    // Otherwise choosing the same file again would be no change.
    picker.value = ''
    if (file) open(file)
  })
  // On the whole page, or a near miss would make the browser leave it for the file.
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      event.preventDefault()
      stage.classList.toggle('over', type === 'dragover')
      const file = type === 'drop' ? event.dataTransfer?.files[0] : undefined
      if (file) open(file)
    })
  }
}
