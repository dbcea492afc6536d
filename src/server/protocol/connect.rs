//! The Connect protocol's unary calls: <https://connectrpc.com/docs/protocol>.

use std::{borrow::Cow, time::Duration};

use base64::{
    Engine,
    prelude::{BASE64_STANDARD_NO_PAD, BASE64_URL_SAFE_NO_PAD},
};
use bytes::Bytes;
use http::{
    HeaderMap, HeaderValue, Method, Response, StatusCode,
    header::{CONTENT_ENCODING, CONTENT_TYPE},
    request::Parts,
};
use prost::Message;
use serde_json::json;
use tonic::Status;
use tonic_types::StatusExt;

use super::{dialect::Dialect, gzip};
use crate::{
    json,
    server::{call::Call, codes::CONNECT_CODES},
    service::work::{Purpose, cost},
};

pub fn timeout(headers: &HeaderMap) -> Option<Duration> {
    headers.get("connect-timeout-ms")?.to_str().ok()?.parse().ok().map(Duration::from_millis)
}

fn parameter<'a>(head: &'a Parts, name: &str) -> Option<Cow<'a, str>> {
    form_urlencoded::parse(head.uri.query()?.as_bytes())
        .find(|pair| pair.0 == name)
        .map(|pair| pair.1)
}

pub fn dialect_in_query(head: &Parts) -> Option<Dialect> {
    let encoding =
        parameter(head, "encoding").filter(|name| ["json", "proto"].contains(&&**name))?;
    Some(Dialect::Connect { is_json: encoding == "json" })
}

/// The request's message as protobuf, from the body of a POST or the query of a GET.
pub async fn request(
    call: &Call<'_>,
    head: &Parts,
    mut bytes: Vec<u8>,
    is_json: bool,
) -> Result<Vec<u8>, Status> {
    let (caller, resources) = (&call.session.caller, &call.session.router.resources);
    let mut compression =
        head.headers.get(CONTENT_ENCODING).map(|name| String::from_utf8_lossy(name.as_bytes()));
    if head.method == Method::GET {
        let message = parameter(head, "message").unwrap_or_default();
        bytes = match parameter(head, "base64").as_deref() {
            Some("1") => (BASE64_URL_SAFE_NO_PAD.decode(message.trim_end_matches('=')))
                .map_err(|_| resources.reject_malformed("the message is not base64"))?,
            _ => message.as_bytes().into(),
        };
        compression = parameter(head, "compression");
    }
    match compression.map(|name| name.to_lowercase()).as_deref() {
        None | Some("identity") => {}
        Some("gzip" | "x-gzip") => bytes = gzip::unpack(call.session, bytes).await?,
        Some(_) => {
            return Err(Status::unimplemented("the only compression that is supported is gzip"));
        }
    }
    let Some((kind, _)) = call.method.messages.clone().filter(|_| is_json) else {
        return Ok(bytes);
    };
    caller.account.admit(bytes.len())?;
    let _held = caller.account.charge(Purpose::Request, bytes.capacity());
    let read = caller.run(move |meter| {
        meter.spend(bytes.len() * cost::JSON_BYTE).map(|()| json::read(&kind, &bytes))
    });
    read.await?.map_err(|problem| resources.reject_malformed(&problem))
}

pub fn error(status: &Status) -> Response<Bytes> {
    let (code, number) = CONNECT_CODES[status.code() as usize];
    let details = tonic_types::pb::Status::decode(status.details()).unwrap_or_default().details;
    let details = details.iter().map(|any| {
        let value = BASE64_STANDARD_NO_PAD.encode(&any.value);
        let name = any.type_url.rsplit('/').next();
        json!({ "type": name, "value": value, "debug": readable_detail(status, name) })
    });
    let details = Vec::from_iter(details);
    let body = json!({ "code": code, "message": status.message(), "details": details });
    let mut response = Response::new(format!("{body}\n").into());
    *response.status_mut() = StatusCode::from_u16(number).expect("the table's statuses are valid");
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response
}

/// A detail as JSON, for a client that has no protobuf library.
fn readable_detail(status: &Status, name: Option<&str>) -> serde_json::Value {
    if name == Some("google.rpc.ErrorInfo") {
        let info = status.get_details_error_info();
        return json!(info.map(|info| json!({ "reason": info.reason, "domain": info.domain })));
    }
    let violations =
        status.get_details_bad_request().into_iter().flat_map(|it| it.field_violations);
    let violations =
        violations.map(|it| json!({ "field": it.field, "description": it.description }));
    json!({ "fieldViolations": Vec::from_iter(violations) })
}
