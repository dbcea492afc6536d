//! The languages, and their Fluent catalogues.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::core::text;

pub struct Language {
    pub code: &'static str,
    pub source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

macro_rules! languages {
    ($($code:literal),+) => {
        pub static LANGUAGES: [Language; [$($code),+].len()] = [$(Language {
            code: $code,
            source: include_str!(concat!("../../locales/", $code, ".ftl")),
            bundle: OnceLock::new(),
        }),+];
    };
}

languages!("en", "de", "es", "fr", "pt", "ru");

impl Language {
    /// The language of a BCP 47 tag, or else English.
    pub fn of(tag: &str) -> &'static Self {
        if tag.is_empty() {
            return &LANGUAGES[0];
        }
        let code = text::language(tag);
        LANGUAGES
            .iter()
            .find(|known| known.code.eq_ignore_ascii_case(code))
            .unwrap_or(&LANGUAGES[0])
    }

    /// The message `id`, or one of its attributes, if the catalogue has it.
    pub fn format(&self, id: &str, attribute: Option<&str>, args: &FluentArgs) -> Option<String> {
        let bundle = self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
            // Otherwise Fluent wraps variables in Unicode isolation marks, which would reach terminals and logs.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
            bundle
        });
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        // A fact that is missing shows in the text as `{$name}`, which the tests look for.
        Some(bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into_owned())
    }
}
