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
    std::iter::from_fn(move || {
        loop {
            text = text.trim_start_matches(is_gap);
            let (token, length) = match text.as_bytes() {
                [] => return None,
                [b'[' | b'{' | b'(', ..] => (Some(Token::Open), 1),
                [b']' | b'}' | b')', ..] => (Some(Token::Close), 1),
                [b'=' | b':', ..] => (Some(Token::Assign), 1),
                // Java prints characters without quotes.
                [b'#'] | [b'#', b',' | b']', ..] => (Some(Token::Word), 1),
                [b'#', ..] | [b'/', b'/', ..] => (None, text.find(['\n', '\r']).unwrap_or(text.len())),
                [b'/', b'*', ..] => (None, text.find("*/").map_or(text.len(), |end| end + 2)),
                [quote @ (b'"' | b'\''), rest @ ..] => {
                    match rest.iter().position(|byte| [*quote, b'\n'].contains(byte)) {
                        Some(end) if rest[end] == *quote => (Some(Token::Quoted), end + 2),
                        _ => (None, 1),
                    }
                }
                _ => (Some(Token::Word), text.find(ends_word).unwrap_or(text.len())),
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

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '，')
}

fn ends_word(symbol: char) -> bool {
    is_gap(symbol) || matches!(symbol, '[' | '{' | '(' | ']' | '}' | ')' | '=' | ':' | '"' | '\'')
}
