//! A browser in the console.

use super::api::{File, MULTIPART, multipart};
use super::{Api, Bench, OWNER, PASSWORD, Reply};

pub struct Browser {
    api: Api,
    /// The session cookie, as `name=value`.
    pub cookie: String,
}

impl Browser {
    pub fn new(url: &str, cookie: &str) -> Self {
        Self { api: Api::new(url, ""), cookie: cookie.to_owned() }
    }

    pub fn signed_in(url: &str) -> Self {
        let mut browser = Self::new(url, "");
        let reply = browser.submit("/console/signin", &[("email", OWNER), ("password", PASSWORD)]);
        assert_eq!(reply.status, 303, "{}", reply.body);
        browser
    }

    pub fn get(&mut self, path: &str) -> Reply {
        self.send("GET", path, &[])
    }

    /// Opens a page, and posts its form with these inputs filled in.
    pub fn submit(&mut self, path: &str, inputs: &[(&str, &str)]) -> Reply {
        let page = self.get(path);
        self.post(path, &page, inputs)
    }

    /// Posts a page that is already open to `path`, with these inputs filled in.
    pub fn post(&mut self, path: &str, page: &Reply, inputs: &[(&str, &str)]) -> Reply {
        let mut hidden = page.hidden_inputs();
        // The page's other forms may have hidden inputs with the same names.
        hidden.retain(|(name, _)| inputs.iter().all(|(own, _)| own != name));
        self.send("POST", path, &[&hidden, inputs].concat())
    }

    /// Posts a confirmation page to `path`, with `name` typed into it.
    pub fn confirm(&mut self, path: &str, page: &Reply, name: &str) -> Reply {
        self.post(path, page, &[("_name", name)])
    }

    pub fn post_files(&self, path: &str, inputs: &[(&str, &str)], files: &[File<'_>]) -> Reply {
        let headers = [("Cookie", self.cookie.as_str()), MULTIPART];
        self.api.send_bytes("POST", path, &headers, &multipart(inputs, files))
    }

    pub fn send(&mut self, method: &str, path: &str, inputs: &[(&str, &str)]) -> Reply {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(inputs).finish();
        let reply = self.api.send(method, path, &[("Cookie", &self.cookie)], &body);
        for header in reply.headers.get_all("set-cookie") {
            let cookie = header.to_str().unwrap().split(';').next().unwrap();
            if cookie.starts_with("formgate_session=") {
                cookie.clone_into(&mut self.cookie);
            }
        }
        reply
    }
}

impl Bench {
    /// With the owner signed in.
    pub fn browser(&self) -> Browser {
        Browser::signed_in(&self.owner.url)
    }
}

impl Reply {
    /// The message that the page after this redirect will show.
    #[track_caller]
    pub fn flash(&self) -> String {
        assert_eq!(self.status, 303, "{}", self.body);
        let headers = self.headers.get_all("set-cookie").iter().map(|it| it.to_str().unwrap());
        let mut flashes =
            headers.filter_map(|it| it.strip_prefix("formgate_flash=")?.split(';').next());
        let mut pairs = form_urlencoded::parse(flashes.next_back().unwrap().as_bytes());
        pairs.next().unwrap().1.into_owned()
    }
}
