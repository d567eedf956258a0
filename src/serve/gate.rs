//! Lets in those who show a link, each to the routes of their own role.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Router;
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::{Request, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use hyper::body::Incoming;
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;

use super::handlers::{self, Site};
use super::links::{Caller, Links, Role};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

const SAFEGUARDS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-store"),
];

pub struct Gate {
    links: Links,
    watching: TowerToHyperService<Router>,
    keeping: TowerToHyperService<Router>,
}

impl Gate {
    pub fn new(links: Links, site: &Arc<Site>) -> Self {
        Self {
            links,
            watching: TowerToHyperService::new(handlers::router(site, Role::Watch)),
            keeping: TowerToHyperService::new(handlers::router(site, Role::Keep)),
        }
    }

    /// The routes never see the link, and pages refer to each other relative to it. So no page
    /// can give one away.
    pub async fn answer(
        &self,
        mut request: Request<Incoming>,
        caller: Arc<Caller>,
    ) -> Result<Response, Infallible> {
        let target = request.uri().path_and_query().map(ToString::to_string);
        let target = target.unwrap_or_default();
        let (secret, rest) = split_link(&target);
        let Some(role) = self.links.role_of(secret) else {
            return Ok(StatusCode::NOT_FOUND.into_response());
        };
        caller.role.get_or_init(|| role);
        let mut response = match rest.parse::<Uri>() {
            Ok(route) => {
                *request.uri_mut() = route;
                request.extensions_mut().insert(caller);
                self.routes(role).call(request).await?
            }
            // The link was typed without its last slash.
            Err(_) => Redirect::temporary(&format!("/{secret}/")).into_response(),
        };
        for (name, value) in SAFEGUARDS {
            let value = HeaderValue::from_static(value);
            response.headers_mut().insert(name, value);
        }
        Ok(response)
    }

    fn routes(&self, role: Role) -> &TowerToHyperService<Router> {
        match role {
            Role::Watch => &self.watching,
            Role::Keep => &self.keeping,
        }
    }
}

/// `/abc/tonight` is the secret `abc` and the route `/tonight`.
fn split_link(target: &str) -> (&str, &str) {
    let target = target.strip_prefix('/').unwrap_or_default();
    target.split_at(target.find('/').unwrap_or(target.len()))
}
