//! Escapes text for HTML and SVG.

/// What a text is, which decides how much of it is escaped.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    /// A user's line of text goes into any element or attribute of HTML or XML.
    Label,
    /// A whole page goes into an HTML attribute in double quotes, and keeps its line breaks.
    Page,
}

/// Returns `text` with nothing left in it that a browser would take for markup.
pub(super) fn escape(text: &str, content: Content) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '"' => escaped.push_str("&quot;"),
            _ if content == Content::Page => escaped.push(character),
            '>' => escaped.push_str("&gt;"),
            '\'' => escaped.push_str("&#39;"),
            // XML has no way to write these.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(character),
        }
    }
    escaped
}
