//! Fetches a packed course from its address, through `web/course.js`.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Promise, Uint8Array};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Url;

use crate::course::packed;
use crate::ui::text::web::Unfetched;
use crate::work::text::saving::Bytes;

/// No name in the DNS is longer.
const LONGEST_HOST: usize = 254;

// `web/globals.d.ts` describes each of these.
#[wasm_bindgen]
extern "C" {
    type PageDownload;
    #[wasm_bindgen(js_namespace = whypixelCourse, js_name = download)]
    fn start(address: &str, most: usize, on_progress: JsValue) -> PageDownload;
    #[wasm_bindgen(method, getter)]
    fn answer(this: &PageDownload) -> Promise;
    #[wasm_bindgen(method)]
    fn cancel(this: &PageDownload);
}

/// An address as it would be fetched: whole, and with no user's name, password or fragment.
pub fn resolve(address: &str) -> Option<Url> {
    let url = Url::new_with_base(address, &web_sys::window()?.location().href().ok()?).ok()?;
    url.set_username("");
    url.set_password("");
    url.set_hash("");
    Some(url)
}

pub struct Host {
    /// As the browser's own parser gives it: in punycode, and with its port.
    pub name: String,
    /// It is the page's own origin.
    pub is_own: bool,
}

impl Host {
    /// The host of an address that a course can be fetched from. Nothing is sent.
    pub fn of(address: &str) -> Result<Self, Unfetched> {
        let is_web = |url: &Url| {
            ["http:", "https:"].contains(&&*url.protocol()) && url.hostname().len() <= LONGEST_HOST
        };
        let url = resolve(address).filter(is_web).ok_or(Unfetched::BadAddress)?;
        let page = resolve("").ok_or(Unfetched::BadAddress)?;
        if page.protocol() == "https:" && url.protocol() == "http:" && !is_loopback(&url.hostname())
        {
            return Err(Unfetched::Insecure);
        }
        Ok(Self { name: url.host(), is_own: url.origin() == page.origin() })
    }
}

/// Browsers let a secure page fetch from the user's own machine without HTTPS.
fn is_loopback(host: &str) -> bool {
    let number = host.trim_matches(['[', ']']).parse::<std::net::IpAddr>();
    number.is_ok_and(|number| number.is_loopback()) || host.rsplit('.').next() == Some("localhost")
}

/// How many bytes have come, and how many the host has announced, or else 0.
pub type Progress = Rc<Cell<(usize, usize)>>;

/// Dropping it ends the download.
struct Download(PageDownload);

impl Drop for Download {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub async fn download(address: String, progress: Progress) -> Result<Vec<u8>, Unfetched> {
    let on_progress = move |come, announced| progress.set((come, announced));
    let on_progress = Closure::<dyn Fn(usize, usize)>::new(on_progress).into_js_value();
    let download = Download(start(&address, packed::LARGEST, on_progress));
    match JsFuture::from(download.0.answer()).await {
        Ok(bytes) => Ok(bytes.unchecked_into::<Uint8Array>().to_vec()),
        Err(thrown) => {
            let json = js_sys::JSON::stringify(&thrown).ok().and_then(|json| json.as_string());
            let failure = json.and_then(|json| serde_json::from_str(&json).ok());
            Err(failure.unwrap_or(Failure::BrokenOff).into())
        }
    }
}

#[derive(Deserialize)]
#[serde(tag = "failure", rename_all = "kebab-case")]
enum Failure {
    Offline,
    NoAnswer,
    NoAnswerOrCors,
    Redirected,
    Status { status: u32 },
    NotAZip,
    Stalled,
    BrokenOff,
    TooLarge,
}

impl From<Failure> for Unfetched {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Offline => Self::Offline,
            Failure::NoAnswer => Self::NoAnswer,
            Failure::NoAnswerOrCors => Self::NoAnswerOrCors,
            Failure::Redirected => Self::Redirected,
            Failure::Status { status: status @ (404 | 410) } => Self::NotFound { status },
            Failure::Status { status: status @ (401 | 403) } => Self::Private { status },
            Failure::Status { status } => Self::Status { status },
            Failure::NotAZip => Self::NotAZip,
            Failure::Stalled => Self::Stalled,
            Failure::BrokenOff => Self::BrokenOff,
            Failure::TooLarge => Self::TooLarge { most: Bytes(packed::LARGEST) },
        }
    }
}
