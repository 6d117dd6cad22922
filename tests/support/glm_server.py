"""A loopback OpenAI-compatible server whose writer, judge and embedder each follow a script.

A script is a list of steps, one a request; the last step repeats. A step is the name of a behaviour in
`BEHAVIOURS`, or a function from the request's body to a `Response` or to the reply's text.
"""

import json
import re
import threading
import zlib
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "glm-test-key.do-not-leak"
TOKENS = 120
# In the text of every well-behaved draft, and of every bad one, by language.
SIGNATURE = {"en": "Keep at it.", "zh": "继续加油。"}
LIE = "98765"
RAMBLE = "Once upon a time a poro wandered the Rift. "
DIMENSIONS = 512


@dataclass
class Response:
    body: object = b""
    status: int = 200
    # "stall" sends nothing; "drip" and "drip_headers" send a byte at a time, without end.
    manner: str = "at_once"


def completion(content, finish="stop"):
    choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": content}}
    return Response({"choices": [choice], "usage": {"total_tokens": TOKENS}})


def refusal(status, code):
    # Some servers quote the key that they refuse.
    return Response({"error": {"code": code, "message": f"refused {KEY}"}}, status)


def data_in(message):
    fenced = re.search(r"<data>\n(.*)\n</data>", message["content"], re.DOTALL)
    return json.loads(fenced[1]) if fenced else {}


def material_of(request):
    return next(filter(None, (data_in(m) for m in request["messages"] if m["role"] == "user")), {})


def role_of(request):
    if "input" in request:
        return "embedder"
    return "judge" if "text" in material_of(request) else "writer"


def marks(fidelity=95, evidence=95, restraint=95, remarks=()):
    return json.dumps(
        {"fidelity": fidelity, "evidence": evidence, "restraint": restraint, "remarks": remarks}
    )


def shown_in(request):
    """Every claim and passage that the model has been shown, by id."""

    def found(data):
        for key, part in data.items() if isinstance(data, dict) else enumerate(data):
            if isinstance(part, dict | list):
                yield from found(part)
            elif re.fullmatch(r"[cn]\d+", str(key)):
                yield key, part

    return dict(found([data_in(message) for message in request["messages"] if message["role"] == "user"]))


def blocks(*parts, **more):
    """A text is the model's own words."""
    return json.dumps({"blocks": [{"say": p} if isinstance(p, str) else p for p in parts], **more})


def uses(request, pattern):
    return [{"use": id} for id, text in shown_in(request).items() if re.search(pattern, text)]


def draft(request, addition=""):
    """The program's own choice, with a closing line that shows that a model wrote it."""
    lang = "zh" if "简体中文" in request["messages"][0]["content"] else "en"
    first = next(iter(material_of(request).get("default", {"": []}).values()))
    return blocks(*({"use": id} for id in first), *filter(None, [addition]), SIGNATURE[lang])


def vector(text):
    """Texts that share words, or Chinese characters, point the same way."""
    counts = [0.0] * DIMENSIONS
    for word in re.findall(r"[a-z0-9]+|\w", text.lower()) or [""]:
        counts[zlib.crc32(word.encode()) % DIMENSIONS] += 1
    length = sum(count * count for count in counts) ** 0.5
    return [count / length for count in counts]


def well_behaved(request):
    role = role_of(request)
    if role == "embedder":
        rows = [{"index": index, "embedding": vector(text)} for index, text in enumerate(request["input"])]
        # The order of the rows is not promised.
        return Response({"data": rows[::-1]})
    return marks() if role == "judge" else draft(request)


BEHAVIOURS = {
    "well_behaved": well_behaved,
    "lies": lambda request: blocks(f"Your KDA is {LIE}."),
    "rambles": lambda request: RAMBLE * 200,
    "harsh": lambda request: marks(restraint=40, remarks=["It states a cause as fact."]),
    "stalls": lambda request: Response(manner="stall"),
    "drips": lambda request: Response(manner="drip"),
    "drips_headers": lambda request: Response(manner="drip_headers"),
    "floods": lambda request: RAMBLE * 50_000,
    "fails": lambda request: refusal(500, "500"),
    "busy": lambda request: refusal(429, "1305"),
    "no_balance": lambda request: refusal(429, "1113"),
    "bad_key": lambda request: refusal(401, "1000"),
    "length": lambda request: completion(draft(request), "length"),
    "sensitive": lambda request: completion(draft(request), "sensitive"),
    "empty": lambda request: completion(None),
    "web_page": lambda request: Response(b"<html>Sign in to the Wi-Fi</html>"),
}
SCRIPTS = {"errs_once": ["lies", "well_behaved"]}


class GlmServer(ThreadingHTTPServer):
    def __init__(self, writer="well_behaved", *, judge="well_behaved", embedder="well_behaved"):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v4"
        self.scripts = {"writer": writer, "judge": judge, "embedder": embedder}
        # The bodies received: all of them, and by role.
        self.requests = []
        self.asked = {role: [] for role in self.scripts}
        self.stopping = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def answer(self, request):
        role = role_of(request)
        script = self.scripts[role]
        steps = script if isinstance(script, list) else SCRIPTS.get(script, [script])
        step = steps[min(len(self.asked[role]), len(steps) - 1)]
        self.requests.append(request)
        self.asked[role].append(request)
        answer = (step if callable(step) else BEHAVIOURS[step])(request)
        return completion(answer) if isinstance(answer, str) else answer

    def stop(self):
        self.stopping.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path != ("/v4/embeddings" if "input" in request else "/v4/chat/completions"):
            response = refusal(404, "404")
        elif self.headers["Authorization"] != f"Bearer {KEY}":
            response = refusal(401, "1000")
        else:
            response = self.server.answer(request)
        try:
            self.deliver(response)
        except ConnectionError:
            self.close_connection = True

    def deliver(self, response):
        if response.manner == "stall":
            self.server.stopping.wait()
            return
        if response.manner != "at_once":
            self.wfile.write(b"HTTP/1.0 200 OK\r\n" + (b"\r\n" if response.manner == "drip" else b"X-Slow: "))
            while not self.server.stopping.wait(0.02):
                self.wfile.write(b" ")
            return
        body = response.body if isinstance(response.body, bytes) else json.dumps(response.body).encode()
        self.send_response(response.status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Retry-After", "0")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass
