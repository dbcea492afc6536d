//! Generates a writer for each message that a reply can hold, and a constant for each field number.
//! `src/api/shared/writer.rs` says what they are for.

use std::{collections::BTreeMap, fmt::Write};

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use protox::prost_reflect::{DescriptorPool, FieldDescriptor, Kind, MessageDescriptor};

pub fn numbers(pool: &DescriptorPool) -> String {
    let mut code = String::new();
    for message in pool.all_messages() {
        writeln!(code, "pub mod r#{} {{", message.name().to_snake_case()).unwrap();
        for field in message.fields() {
            let (name, number) = (field.name().to_shouty_snake_case(), field.number());
            writeln!(code, "pub const {name}: u32 = {number};").unwrap();
        }
        code += "}\n";
        if message.name().ends_with("Request") {
            let position = message.get_field_by_name("position").map(|field| field.number());
            let path =
                position.map_or(String::new(), |number| format!("{number}, position::MOVES"));
            let name = message.name();
            writeln!(code, "impl super::Bounded for crate::proto::{name} {{ const HISTORY: &[u32] = &[{path}]; }}").unwrap();
        }
    }
    code
}

pub fn writers(pool: &DescriptorPool) -> String {
    let mut found = BTreeMap::new();
    let mut waiting: Vec<_> =
        pool.services().flat_map(|s| s.methods().map(|m| m.output()).collect::<Vec<_>>()).collect();
    while let Some(message) = waiting.pop() {
        if found.insert(message.name().to_owned(), writer(&message)).is_none() {
            waiting.extend(message.fields().filter_map(|field| field.kind().as_message().cloned()));
        }
    }
    found.into_values().collect()
}

fn writer(message: &MessageDescriptor) -> String {
    let [mut parameters, mut bounds, mut members, mut writes] = [const { String::new() }; 4];
    let mut fields: Vec<_> = message.fields().collect();
    fields.sort_by_key(FieldDescriptor::number);
    for field in fields {
        let (name, number) = (field.name(), field.number());
        let parameter = format!("{}Field", name.to_upper_camel_case());
        // `value` is `Ok` with a concrete type, or `Err` with the trait bound of a generic one.
        let (method, value) = match field.kind() {
            Kind::String => ("text", Err("Text".into())),
            Kind::Message(inner) => ("message", Err(format!("Writes<pb::{}>", inner.name()))),
            Kind::Enum(inner) => ("number", Ok(format!("pb::{}", inner.name()))),
            Kind::Bool => ("number", Ok("bool".into())),
            Kind::Int32 => ("number", Ok("i32".into())),
            Kind::Uint32 => ("number", Ok("u32".into())),
            Kind::Double => ("double", Ok("f64".into())),
            other => panic!("{}: teach build/writers.rs to write {other:?}", field.full_name()),
        };
        let is_enum = field.kind().as_enum().is_some();
        let cast = match (method, is_enum) {
            ("number", true) => " as i64",
            ("number", false) => ".into()",
            _ => "",
        };
        let call = format!("out.{method}({number}, value{cast})");
        let (member, bound, write) = match (value, field.is_list()) {
            (value, true) => {
                let item = value.map_or_else(|bound| format!(": {bound}"), |of| format!(" = {of}"));
                let write = format!("for value in self.{name} {{ {call} }}");
                (parameter.clone(), Some(format!("IntoIterator<Item{item}>")), write)
            }
            (Err(bound), _) if method == "text" => {
                let write = format!("let value = self.{name}; if !value.is_empty() {{ {call} }}");
                (parameter.clone(), Some(bound), write)
            }
            (Ok(of), _) if !is_enum && !field.supports_presence() => {
                let test = format!("value != {of}::default()");
                (of, None, format!("let value = self.{name}; if {test} {{ {call} }}"))
            }
            (value, _) => {
                let member = format!("Option<{}>", value.as_ref().unwrap_or(&parameter));
                (member, value.err(), format!("if let Some(value) = self.{name} {{ {call} }}"))
            }
        };
        if let Some(bound) = bound {
            write!(parameters, "{parameter}, ").unwrap();
            write!(bounds, "{parameter}: {bound}, ").unwrap();
        }
        writeln!(members, "pub {name}: {member},").unwrap();
        writeln!(writes, "{write}").unwrap();
    }
    let name = message.name();
    format!(
        "pub struct {name}<{parameters}> {{\n{members}}}\n\
         impl<{bounds}> Writes<pb::{name}> for {name}<{parameters}> {{\n\
         #[inline] fn write(self, out: &mut Output) {{\n{writes}}}\n}}\n"
    )
}
