//! Just enough of the syntax of JSON, Python, C and their kin to find an array.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Open,
    Close,
    /// `=` or `:`, which starts another value.
    Assign,
    Word,
    /// Its text is what lies between the quotes.
    Quoted,
}

/// Each token with its slice of `text`. Commas, semicolons and comments are passed over.
pub fn tokens(mut text: &str) -> impl Iterator<Item = (Token, &str)> {
    let whole = text.len();
    std::iter::from_fn(move || {
        loop {
            let gap;
            (gap, text) = text.split_at(text.len() - text.trim_start_matches(is_gap).len());
            let rest_of_line = || text.find(['\n', '\r']).unwrap_or(text.len());
            let (token, length) = match text.as_bytes() {
                [] => return None,
                [b'[' | b'{' | b'(', ..] => (Some(Token::Open), 1),
                [b']' | b'}' | b')', ..] => (Some(Token::Close), 1),
                [b'=' | b':', ..] => (Some(Token::Assign), 1),
                // Java prints characters without quotes.
                [b'#' | b'%'] | [b'#' | b'%', b',' | b']', ..] => (Some(Token::Word), 1),
                [b'#', ..] | [b'/', b'/', ..] => (None, rest_of_line()),
                // MATLAB's comment. In the middle of a statement it is a remainder.
                [b'%', ..] if gap.len() + text.len() == whole || gap.contains([';', '\n']) => {
                    (None, rest_of_line())
                }
                [b'/', b'*', ..] => (None, text.find("*/").map_or(text.len(), |end| end + 2)),
                [quote @ (b'"' | b'\''), rest @ ..] => {
                    match rest.iter().position(|byte| [*quote, b'\n'].contains(byte)) {
                        Some(end) if rest[end] == *quote => (Some(Token::Quoted), end + 2),
                        _ => (None, 1),
                    }
                }
                _ => word(text),
            };
            let piece;
            (piece, text) = text.split_at(length);
            match token {
                Some(Token::Quoted) => return Some((Token::Quoted, &piece[1..length - 1])),
                Some(token) => return Some((token, piece)),
                None => {}
            }
        }
    })
}

/// A method that takes a string apart, such as `.toCharArray()` or `.split('')`, is passed over.
fn word(text: &str) -> (Option<Token>, usize) {
    let end = text.find(ends_word).unwrap_or(text.len());
    let is_call = |call: &&str| text.starts_with('.') && text[end..].starts_with(call);
    match ["()", "('')", "(\"\")"].into_iter().find(is_call) {
        Some(call) => (None, end + call.len()),
        None => (Some(Token::Word), end),
    }
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '，')
}

fn ends_word(symbol: char) -> bool {
    is_gap(symbol) || matches!(symbol, '[' | '{' | '(' | ']' | '}' | ')' | '=' | ':' | '"' | '\'')
}
