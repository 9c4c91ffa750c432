//! Escapes text for HTML and SVG.

/// A whole page, for an HTML attribute in double quotes. It keeps its line breaks.
pub(super) fn escape_page(page: &str) -> String {
    page.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// A user's line of text, for any element or attribute of HTML or XML.
pub(super) fn escape(label: &str) -> String {
    let is_beyond_xml = |sign| matches!(sign, '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}');
    let label = escape_page(label).replace('>', "&gt;").replace('\'', "&#39;");
    label.replace(is_beyond_xml, "\u{fffd}")
}
