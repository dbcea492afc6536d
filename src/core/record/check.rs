//! Checks a game's record, from its tags to its result.

use super::{
    findings::{self, Findings},
    flaw::{FindingKind, Flaw},
    reading::Reading,
    repair,
    report::{Options, Report},
    result, setup,
    walk::Walk,
};
use crate::core::{
    facts::Typed,
    pgn::{
        place::Span,
        tag::is_proposal,
        written::{Close, Written},
    },
    stop::{Stop, Stopped},
};

pub fn check<'a>(
    record: &Written<'a>,
    options: &Options,
    stop: &Stop,
) -> Result<Report<'a>, Stopped> {
    let mut report = examine(record, options, None, stop)?;
    repair::propose(&mut report, record, options, stop)?;
    Ok(report)
}

/// Checks all the rest of a record, with the moves of `reading` for its main line.
pub fn check_as_read<'a>(
    record: &Written<'a>,
    options: &Options,
    reading: Reading,
    stop: &Stop,
) -> Result<Report<'a>, Stopped> {
    let mut report = examine(record, options, Some(reading), stop)?;
    findings::locate(&mut report.overruled, record);
    Ok(report)
}

fn examine<'a>(
    record: &Written<'a>,
    options: &Options,
    reading: Option<Reading>,
    stop: &Stop,
) -> Result<Report<'a>, Stopped> {
    stop.count(record.tokens.len() as u64)?;
    let mut findings = Findings::new(&options.allowed);
    let (own_start, finding) = match setup::read(record, options.rules) {
        Ok((start, warning)) => (Some(start), warning),
        Err(error) => (None, Some(*error)),
    };
    if let Some(finding) = finding {
        findings.add(finding);
    }
    let start = reading.map(|reading| reading.start.clone()).or(own_start);
    let mut report = Walk::new(record, start, options, reading, &mut findings).run(stop)?;

    let end = report.game.as_ref().filter(|_| report.is_played_out);
    report.result = result::weigh(record, end, &mut findings);
    if let Some(flaw) = Flaw::of_length(record) {
        findings.report(Span::default(), flaw);
    }
    if let Close::RepeatedTag(tag) = record.close {
        findings.report(tag.span, Flaw::RepeatedTag { text: Typed::new(tag.name) });
    }
    if let Some(tag) = record.tags.iter().find(|tag| is_proposal(tag.name, tag.raw)) {
        findings.report(tag.span, Flaw::Unconfirmed);
    }
    if !record.text.is_ascii()
        && !findings.allows(FindingKind::Encoding)
        && let Some((at, mark)) = record.text.match_indices('\u{fffd}').next()
    {
        report.is_undecoded = true;
        findings.report(Span::new(at, at + mark.len()), Flaw::Undecoded);
    }
    report.findings = findings.located(record);
    Ok(report)
}
