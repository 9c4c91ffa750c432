//! Chess names for squares. After `z`, files go on as a spreadsheet's columns do: `aa`, `ab`, ...

/// Appends the letters of `column`'s file.
pub(crate) fn push_file(text: &mut Vec<u8>, column: u32) {
    if column >= 26 {
        push_file(text, column / 26 - 1);
    }
    text.push(b'a' + (column % 26) as u8);
}
