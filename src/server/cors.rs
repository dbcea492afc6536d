//! CORS: which origins' pages may read replies.

use http::{
    HeaderMap, HeaderValue, Method, Uri,
    header::{
        ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
        ACCESS_CONTROL_EXPOSE_HEADERS, ACCESS_CONTROL_MAX_AGE, ACCESS_CONTROL_REQUEST_HEADERS,
        ORIGIN, VARY,
    },
    request::Parts,
};

pub struct Origins(pub Vec<HeaderValue>);

/// Parses a `--cors-origin` value, and normalizes it to the form that browsers send in `Origin`.
pub fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let text = text.trim().trim_end_matches('/').to_lowercase();
    // A browser leaves out the scheme's own port.
    let usual_port = if text.starts_with("https:") { ":443" } else { ":80" };
    let text = text.strip_suffix(usual_port).unwrap_or(&text);
    let is_bare = |uri: Uri| uri.scheme().is_some() && uri.path() == "/" && uri.query().is_none();
    let is_valid = text == "*" || (!text.contains('*') && text.parse().is_ok_and(is_bare));
    text.parse()
        .ok()
        .filter(|_| is_valid)
        .ok_or("expected an origin such as https://example.org, or *")
}

impl Origins {
    /// Adds the CORS headers to `response` if the request's origin is allowed.
    pub fn allow(&self, request: &Parts, response: &mut HeaderMap) {
        if self.0.is_empty() {
            return;
        }
        response.append(VARY, HeaderValue::from_static("origin"));
        let origin = request.headers.get(ORIGIN);
        let Some(allowed) = self.0.iter().find(|&listed| listed == "*" || Some(listed) == origin)
        else {
            return;
        };
        response.insert(ACCESS_CONTROL_ALLOW_ORIGIN, allowed.clone());
        let exposed = "grpc-status, grpc-message, grpc-status-details-bin";
        response.insert(ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static(exposed));
        if request.method == Method::OPTIONS {
            response.insert(ACCESS_CONTROL_ALLOW_METHODS, HeaderValue::from_static("GET, POST"));
            response.insert(ACCESS_CONTROL_MAX_AGE, 7200.into());
            let asked = request.headers.get(ACCESS_CONTROL_REQUEST_HEADERS);
            response.extend(asked.map(|names| (ACCESS_CONTROL_ALLOW_HEADERS, names.clone())));
        }
    }
}
