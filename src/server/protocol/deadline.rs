//! Parses the `grpc-timeout` header. tonic's own handling would answer `CANCELLED` instead of `DEADLINE_EXCEEDED`.

use std::time::Duration;

use http::{HeaderMap, HeaderName};

static GRPC_TIMEOUT: HeaderName = HeaderName::from_static("grpc-timeout");

/// How long the caller will wait. A malformed value sets no deadline.
pub fn timeout(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get(&GRPC_TIMEOUT)?.to_str().ok()?;
    let (digits, unit) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let count = u64::from(digits.parse::<u32>().ok()?);
    Some(match unit {
        "H" => Duration::from_hours(count),
        "M" => Duration::from_mins(count),
        "S" => Duration::from_secs(count),
        "m" => Duration::from_millis(count),
        "u" => Duration::from_micros(count),
        "n" => Duration::from_nanos(count),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(value: &str) -> Option<Duration> {
        timeout(&HeaderMap::from_iter([(GRPC_TIMEOUT.clone(), value.parse().unwrap())]))
    }

    #[test]
    fn every_unit_is_read_and_nonsense_is_not() {
        for value in ["1H", "60M", "3600S", "3600000m", "3600000000u"] {
            assert_eq!(read(value), Some(Duration::from_secs(3600)), "{value}");
        }
        assert_eq!(read("5n"), Some(Duration::from_nanos(5)));
        for value in ["", "S", "5", "5s", "-5S", "99999999999999999999H"] {
            assert_eq!(read(value), None, "{value}");
        }
    }
}
