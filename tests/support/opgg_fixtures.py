"""A loopback OP.GG that speaks MCP over HTTP as the real one does."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


def lanes_reply(**lanes):
    """With several lanes, the real server labels every row `Top`."""

    def row(name, play, win, tier):
        return f"Top({json.dumps(name)},{play},{win},{win / play:.2f},0.1,{tier})"

    listed = ",".join(f"[{','.join(row(*each) for each in rows)}]" for rows in lanes.values())
    return (
        f"class LolListLaneMetaChampions: data\nclass Data: positions\nclass Positions: {','.join(lanes)}\n"
        "class Top: champion,play,win,win_rate,pick_rate,tier\n\n"
        f"LolListLaneMetaChampions(Data(Positions({listed})))"
    )


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request["method"])
        match request["method"]:
            case "initialize":
                info = {"name": "opgg", "version": "1"}
                result = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": info}
            case "tools/list":
                result = {
                    "tools": [{"name": "lol_list_lane_meta_champions", "inputSchema": {"type": "object"}}]
                }
            case "tools/call":
                text = self.server.answer(request["params"]["arguments"]["position"])
                result = {"content": [{"type": "text", "text": text}]}
            case _:
                result = None
        body = (
            json.dumps({"jsonrpc": "2.0", "id": request.get("id"), "result": result}).encode()
            if result
            else b""
        )
        self.send_response(200 if result else 202)
        self.send_header("Content-Type", "application/json")
        self.send_header("Mcp-Session-Id", "session")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def opgg_server(monkeypatch):
    """`opgg_server(answer)`, where `answer` gives the text for a lane."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}/mcp"
    server.handle_error = lambda *_: None
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

    def start(answer):
        server.answer = answer
        monkeypatch.setenv("RIFTCOACH_OPGG_URL", server.url)
        return server

    yield start
    server.shutdown()
    server.server_close()
