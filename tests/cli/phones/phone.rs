//! A running server, and a phone with no script that reads its pages and sends its forms.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::support::*;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Server {
    process: Child,
    pub watch: Link,
    pub keep: Link,
}

impl Server {
    pub fn on(laptop: &Laptop) -> Self {
        Self::at(laptop, 0, "")
    }

    pub fn at(laptop: &Laptop, port: u16, flags: &str) -> Self {
        let line = format!("serve --json --bind 127.0.0.1 --port {port} {flags}");
        let mut command = laptop.command(&line);
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let mut line = String::new();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        output.read_line(&mut line).unwrap();
        let links: Value = serde_json::from_str(&line).unwrap();
        Self {
            process,
            watch: Link::new(links["watch"].as_str().unwrap()),
            keep: Link::new(links["keep"].as_str().unwrap()),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[derive(Clone)]
pub struct Link {
    pub host: String,
    pub secret: String,
}

impl Link {
    pub fn new(url: &str) -> Self {
        let inner = url.strip_prefix("http://").unwrap().strip_suffix('/');
        let (host, secret) = inner.unwrap().split_once('/').unwrap();
        assert!(host.starts_with("127.0.0.1:"), "{url}");
        Self {
            host: host.to_owned(),
            secret: secret.to_owned(),
        }
    }

    #[cfg(unix)]
    pub fn url(&self) -> String {
        format!("http://{}/{}/", self.host, self.secret)
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// Sends `request` just as it is.
    pub fn exchange(&self, request: &str) -> Answer {
        let mut stream = self.connect();
        stream.write_all(request.as_bytes()).unwrap();
        let mut text = String::new();
        // A server that refuses early may close with some of the request unread.
        let _ = stream.read_to_string(&mut text);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Answer {
            status: head.split(' ').nth(1).unwrap().parse().unwrap(),
            head: head.to_owned(),
            body: body.to_owned(),
        }
    }

    pub fn head_of(&self, method: &str, route: &str) -> String {
        let Self { host, secret } = self;
        format!("{method} /{secret}/{route} HTTP/1.1\r\nHost: {host}\r\n")
    }

    /// Always as the same phone, unless the route names another.
    pub fn get(&self, route: &str) -> Answer {
        let (path, query) = route.split_once('?').unwrap_or((route, ""));
        self.exchange(&(self.head_of("GET", &format!("{path}?phone=1&{query}")) + "\r\n"))
    }

    pub fn post(&self, form: &str) -> Answer {
        self.exchange(&format!(
            "{}Content-Type: application/x-www-form-urlencoded\r\n\
             Content-Length: {}\r\n\r\n{form}",
            self.head_of("POST", ""),
            form.len()
        ))
    }

    /// Fills in the form for `step` on the page at `route`, and sends it.
    pub fn send(&self, route: &str, step: &str, entered: &str) -> Answer {
        self.post(&self.get(route).form(step, entered))
    }

    #[track_caller]
    pub fn save(&self, route: &str, step: &str, entered: &str) -> Answer {
        let answer = self.send(route, step, entered);
        assert_eq!(answer.status, 200, "{}", answer.text());
        answer
    }

    /// The stream of events once it is open, or else the status that refused it.
    pub fn listen(&self) -> Result<Events, String> {
        let mut stream = self.connect();
        write!(stream, "{}\r\n", self.head_of("GET", "events")).unwrap();
        let mut events = Events(BufReader::new(stream));
        let status = events.line_starting("HTTP/1.1 ");
        if !status.starts_with("200") {
            return Err(status);
        }
        assert_eq!(events.line_starting("content-type: "), "text/event-stream");
        Ok(events)
    }
}

pub struct Events(BufReader<TcpStream>);

impl Events {
    /// The number of the next change.
    pub fn change(&mut self) -> Value {
        let data: Value = serde_json::from_str(&self.line_starting("data: ")).unwrap();
        data["change"].clone()
    }

    fn line_starting(&mut self, start: &str) -> String {
        // Heartbeats never end, so the search must.
        const MOST_LINES: usize = 50;
        let mut lines = self.0.by_ref().lines().take(MOST_LINES);
        let found = lines.find_map(|line| line.unwrap().strip_prefix(start).map(str::to_owned));
        found.unwrap_or_else(|| panic!("no line starts with {start:?}"))
    }
}

pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Answer {
    /// The page's words, without its tags.
    pub fn text(&self) -> String {
        let after_tag = |piece: &str| piece.split_once('>').unwrap_or(("", piece)).1.to_owned();
        let words = Vec::from_iter(self.body.split('<').map(after_tag)).join(" ");
        Vec::from_iter(words.split_whitespace()).join(" ")
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert_has(&self.text(), words);
        self
    }

    /// What the button with this index, under the page's question, would send.
    pub fn answer(&self, index: usize) -> String {
        let button = self
            .body
            .split("name=\"answers\" value=\"")
            .nth(index + 1)
            .unwrap();
        let value = button.split('"').next().unwrap().replace("&quot;", "\"");
        let value = utf8_percent_encode(&value, NON_ALPHANUMERIC);
        self.fields_after("data-answers", "an answer", &format!("answers={value}"))
    }

    /// What the first form for `step` would send, along with what is `entered`.
    #[track_caller]
    pub fn form(&self, step: &str, entered: &str) -> String {
        self.fields_after(&format!("data-about=\"{step}"), step, entered)
    }

    #[track_caller]
    fn fields_after(&self, start: &str, step: &str, entered: &str) -> String {
        let Some((_, rest)) = self.body.split_once(start) else {
            panic!("no form for {step} in: {}", self.text());
        };
        let form = rest.split("</form>").next().unwrap();
        let mut fields = Vec::new();
        for input in form.split("type=\"hidden\" ").skip(1) {
            let quoted: Vec<&str> = input.split('"').collect();
            let value = if quoted[2] == " value=" {
                quoted[3]
            } else {
                ""
            };
            let value = value.replace("&quot;", "\"");
            let value = utf8_percent_encode(&value, NON_ALPHANUMERIC);
            fields.push(format!("{}={value}", quoted[1]));
        }
        fields.push(entered.to_owned());
        fields.join("&")
    }
}
