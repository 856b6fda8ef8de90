//! What symbols and words usually mean.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Start,
    End,
    Wall,
    /// Wall in a file that has no surer one. Beside `#`, a `*` or an `x` is more often a trail.
    LikelyWall,
    Floor,
    /// Floor in a file whose wall is known.
    LikelyFloor,
    /// 0, 1, true and false: wall in one file and floor in the next.
    Either,
    /// 2 to 9.
    Terrain,
    Unknown,
}

impl Kind {
    pub fn of(symbol: &str) -> Self {
        match only_char(symbol) {
            Some(symbol) => Self::of_char(symbol),
            None => Self::of_word(symbol),
        }
    }

    fn of_char(symbol: char) -> Self {
        match symbol.to_ascii_lowercase() {
            's' | 'a' | 'p' | '起' => Self::Start,
            'e' | 'g' | 'b' | 'f' | 't' | '终' | '🏁' => Self::End,
            '#' | '|' | '█' | '▓' | '■' | '◼' | '⬛' | '🧱' | '墙' | '─'..='╿' => Self::Wall,
            'x' | 'w' | '@' | '%' | '*' | '+' | '=' | '▒' | '●' | '×' | '🟥' | '🟦' | '🟫' => {
                Self::LikelyWall
            }
            ' ' | '.' | '_' | '·' | '□' | '◻' | '⬜' | '░' | '路' => Self::Floor,
            'o' | '-' | '○' => Self::LikelyFloor,
            '0' | '1' => Self::Either,
            '2'..='9' => Self::Terrain,
            _ => Self::Unknown,
        }
    }

    fn of_word(word: &str) -> Self {
        let is_any = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
        if is_any(&["", "floor", "path", "open", "free", "empty"]) {
            Self::Floor
        } else if is_any(&["true", "false"]) {
            Self::Either
        } else if word == "-1" {
            Self::LikelyWall
        } else if is_any(&["wall"]) {
            Self::Wall
        } else if is_any(&["start"]) {
            Self::Start
        } else if is_any(&["end", "goal", "exit", "finish"]) {
            Self::End
        } else {
            Self::Unknown
        }
    }

    pub fn is_mark(self) -> bool {
        matches!(self, Self::Start | Self::End)
    }
}

pub fn only_char(text: &str) -> Option<char> {
    let mut chars = text.chars();
    chars.next().filter(|_| chars.next().is_none())
}

/// With a decimal point or a decimal comma.
pub fn number(text: &str) -> Option<f64> {
    let number: f64 = if text.len() <= 32 { text.replace(',', ".").parse().ok()? } else { return None };
    number.is_finite().then_some(number + 0.0)
}

/// One spelling for `1` and `1.0`, for `X` and `x`, and for `＃` and `#`. An empty cell is a space.
pub fn plain_spelling(symbol: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |symbol: char| match symbol {
        '！'..='～' => char::from((symbol as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => symbol,
    };
    let symbol: String = symbol.trim().chars().filter(|&symbol| !is_invisible(symbol)).map(narrow).collect();
    match number(&symbol) {
        Some(number) => number.to_string(),
        None if symbol.is_empty() => " ".into(),
        None => symbol.to_ascii_lowercase(),
    }
}

/// What follows an emoji to pick its style, and other characters of no width.
pub fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{fe0e}' | '\u{fe0f}' | '\u{200b}' | '\u{feff}')
}
