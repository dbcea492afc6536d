//! Finds where a long text can be cut into parts that read the same apart.

use super::{games::games, place::Place, tag, tokens::ends_with_blank_line};

/// Where the last game in `text` that is sure to be a new one begins. `None` if that is the first.
pub fn last_beginning(text: &str) -> Option<usize> {
    // Whatever came before, a tag after a result and a blank line begins a game.
    let is_plain = |&at: &usize| {
        let before = text[..at].trim_ascii_end();
        // What looks like a result may be the end of a comment or of a broken tag.
        let may_hide_it = |line: &str| {
            line.starts_with('%') || line.contains([';', '"']) || line.rfind('[') > line.rfind(']')
        };
        ["1-0", "0-1", "1/2-1/2", "*"].iter().any(|result| before.ends_with(result))
            && ends_with_blank_line(&text[..at])
            && !before.rsplit(['\n', '\r']).next().is_some_and(may_hide_it)
            && tag::read(&text[at..]).is_ok()
    };
    memchr::memrchr_iter(b'[', text.as_bytes()).find(is_plain).or_else(|| proven_beginning(text))
}

/// Where a game ends can depend on what follows it, so the last few beginnings are tried until the
/// games before one read the same alone.
fn proven_beginning(text: &str) -> Option<usize> {
    let whole: Vec<_> = games(text, Place::START).collect();
    (1..whole.len()).rev().take(4).find_map(|index| {
        let at = whole[index].text.as_ptr().addr() - text.as_ptr().addr();
        // At the start of a part, `%` would open a line that is skipped.
        let alone: Vec<_> = games(&text[..at], Place::START).collect();
        (!text[at..].starts_with('%') && alone == whole[..index]).then_some(at)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_real_result_and_a_whole_tag_mark_a_place_to_cut() {
        let cut = |line| super::last_beginning(&format!("[White \"A\"]\n{line}\n\n[Event \"B\"]"));
        assert_eq!(cut("e4 { [%clk 0:01:00] } *"), Some(37));
        for hidden in ["; *", "% *", "[Resul *"] {
            assert_eq!(cut(hidden), None, "{hidden}");
        }
        assert_eq!(super::last_beginning("1. e4 *\n\n[Event \"broken]"), None);
        assert_eq!(super::last_beginning("1. e4 *%x 1. d4 *"), None);
        // Without the last tag, the first two would be one game.
        assert_eq!(super::last_beginning("[A \"\"]\n\n[B \"\"]\n[B \"\"]"), Some(8));
    }
}
