//! The protocols served for unary calls only: Connect and gRPC-Web.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Connect {
        is_json: bool,
    },
    /// `is_text` selects `grpc-web-text`, whose bodies are base64.
    GrpcWeb {
        is_text: bool,
    },
}

impl Dialect {
    pub fn of(media_type: &[u8]) -> Option<Self> {
        Some(match &*media_type.to_ascii_lowercase() {
            b"application/json" => Self::Connect { is_json: true },
            b"application/proto" => Self::Connect { is_json: false },
            b"application/grpc-web" | b"application/grpc-web+proto" => {
                Self::GrpcWeb { is_text: false }
            }
            b"application/grpc-web-text" | b"application/grpc-web-text+proto" => {
                Self::GrpcWeb { is_text: true }
            }
            _ => return None,
        })
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Connect { is_json: true } => "application/json",
            Self::Connect { is_json: false } => "application/proto",
            Self::GrpcWeb { is_text: false } => "application/grpc-web+proto",
            Self::GrpcWeb { is_text: true } => "application/grpc-web-text+proto",
        }
    }
}
