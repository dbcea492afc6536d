//! A player's time left, which a comment holds as `[%clk 1:29:58.5]`.

use std::ops::Range;

/// About thirty years.
pub const MAX_SECONDS: f64 = 1e9;

/// The seconds on the comment's first clock.
pub fn read(comment: &str) -> Option<f64> {
    seconds(&comment[time(comment)?])
}

/// `comment` with this time, to the millisecond, in place of any other.
pub fn set(comment: &str, seconds: f64) -> String {
    if read(comment) == Some(seconds) {
        return comment.into();
    }
    let milliseconds = (seconds * 1000.0).round() as u64;
    let (whole, fraction) = (milliseconds / 1000, format!(".{:03}", milliseconds % 1000));
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    let new = format!("{}:{:02}:{:02}{fraction}", whole / 3600, whole / 60 % 60, whole % 60);
    match time(comment) {
        Some(old) => format!("{} {new}{}", &comment[..old.start], &comment[old.end..]),
        None => format!("[%clk {new}] {comment}"),
    }
}

/// Where the text between the first `[%clk` and its `]` is.
fn time(comment: &str) -> Option<Range<usize>> {
    let name = comment.match_indices("[%clk").map(|(at, name)| at + name.len());
    let start = name.into_iter().find(|&at| comment[at..].starts_with(char::is_whitespace))?;
    let rest = comment[start..]
        .trim_start_matches(|c: char| c.is_whitespace() || "0123456789:.-".contains(c));
    rest.starts_with(']').then_some(start..comment.len() - rest.len())
}

/// It takes all three parts, since `5:00` could be hours or minutes.
fn seconds(time: &str) -> Option<f64> {
    let (whole, fraction) = time.trim().split_once('.').unwrap_or((time.trim(), ""));
    let parts: Vec<u32> = whole.split(':').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [hours, minutes, seconds] = <[u32; 3]>::try_from(parts).ok()?.map(u64::from);
    // Parsing rounds once, where adding the fraction would round twice.
    let sum = format!("{}.{fraction}", 3600 * hours + 60 * minutes + seconds).parse().ok();
    sum.filter(|&sum| sum <= MAX_SECONDS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_time_is_read() {
        let times = ["[%clk 1:02:03]", "a [%clk\r\n 0:00:09.7 ] [%clk 1:00:00]", "[%clk 36:00:00]"];
        assert_eq!(times.map(read), [Some(3723.0), Some(9.7), Some(129_600.0)]);
        for text in [
            "[%clk 5:00]",
            "[%clk -0:00:01]",
            "[%clk 0:0:1.2.3]",
            "[%emt 0:00:01]",
            "[%clk 0:00:01",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn a_time_replaces_only_a_different_one() {
        assert_eq!(set("a [%clk 0:3:0] b", 180.0), "a [%clk 0:3:0] b");
        assert_eq!(set("a [%clk 0:3:0] b", 0.1 + 0.2), "a [%clk 0:00:00.3] b");
        assert_eq!(set("[%clk 5:00]", 3599.9999), "[%clk 1:00:00]");
        assert_eq!(set("good", 10.0), "[%clk 0:00:10] good");
    }
}
