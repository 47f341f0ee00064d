//! A browser in the console.

use crate::support::{Api, OWNER, PASSWORD, Reply};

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
        self.send("POST", path, &[&page.hidden_inputs(), inputs].concat())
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
