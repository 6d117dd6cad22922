"""Every setting, read from the environment and from `.env` in the working folder."""

import io
import locale
import os
import re
from datetime import time
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PrivateAttr,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, EnvSettingsSource, InitSettingsSource, SettingsConfigDict

from resources.errors import RiftCoachError
from resources.files import read_text
from resources.messages import LANGS, Lang, interface_langs, say
from resources.saved_key import key_in_force

# For these an empty value means "off". For every other setting it means "use the default".
SWITCHABLE = {"RIFTCOACH_DDRAGON_URL", "RIFTCOACH_OPGG_URL"}


# One that ends a folder's name. Anywhere else, $ and % are more likely part of the name.
VARIABLE = re.compile(r"(?:\$[A-Za-z_]\w*|\$\{\w+\}|%\w+%)(?=[/\\]|$)")
PATH_FAULTS = [
    (r"[\x00-\x1f]", r"in double quotes, \t and \n are a tab and a new line; leave the quotes out, or use /"),
    (rf"^~|(?:^|[/\\]){VARIABLE.pattern}", "it names a variable or a user that does not exist"),
    *([] if os.name == "nt" else [(r"^[A-Za-z]:[/\\]", "it is a Windows path, and this is not Windows")]),
]


def working_folder() -> Path:
    """Where `.env` is and relative paths start. `up` passes it on, since Dagster runs elsewhere."""
    return Path(os.environ.get("RIFTCOACH_WORKING_DIR") or Path.cwd())


def _absolute(path: Path) -> Path:
    """`~` and variables are filled in, as a shell would, unless a folder really has that name."""
    written = os.path.expanduser(path)  # noqa: PTH111 (Path.expanduser can raise)
    if (working_folder() / written).exists():
        return working_folder() / written
    filled = VARIABLE.sub(lambda found: os.environ.get(found[0].strip("${}%"), found[0]), written)
    for pattern, reason in PATH_FAULTS:
        if re.search(pattern, filled):
            raise ValueError(reason)
    return working_folder() / filled


def _lake_place(url: str) -> str:
    return url if "://" in url else str(_absolute(Path(url)))


def saved_variables() -> dict[str, str | None]:
    dotenv = working_folder() / ".env"
    text = read_text(dotenv) if dotenv.is_file() else ""
    # dotenv would put nothing for an unset ${DATA}, and so turn ${DATA}/rc into /rc.
    return dotenv_values(stream=io.StringIO(re.sub(r"\$\{(\w+)\}(?=[/\\])", r"${\1:-$\1}", text)))


def system_lang() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    current = base_language(next(filter(None, names), None) or locale.getlocale()[0] or "")
    # Windows spells the language out.
    return "zh" if current.startswith("chinese") else current if current in interface_langs() else "en"


def _interface_lang(tag: str) -> str:
    if base_language(tag) not in interface_langs():
        raise ValueError(f"use one of {', '.join(interface_langs())}")
    return base_language(tag)


def base_language(tag: str) -> str:
    """`zh` from `zh_CN`, `ZH` or `zh-Hans`."""
    return re.split("[-_.]", tag.lower())[0]


def _sendable(key: SecretStr) -> SecretStr:
    # An HTTP client quotes a header that it refuses, which would put the key in an error.
    if not all("!" <= character <= "~" for character in key.get_secret_value()):
        raise ValueError("it holds a space or a character that no key has; copy it again")
    return key


Folder = Annotated[Path, AfterValidator(_absolute)]
Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
Key = Annotated[SecretStr, AfterValidator(_sendable)]


class Settings(BaseSettings):
    """Each field is the variable `RIFTCOACH_<FIELD>`, unless it names another."""

    model_config = SettingsConfigDict(
        env_prefix="RIFTCOACH_",
        frozen=True,
        validate_by_name=True,
        validate_default=False,
        hide_input_in_errors=True,
    )

    home: Folder = Field(default_factory=lambda: user_data_path("riftcoach", appauthor=False))
    lang: Annotated[str, AfterValidator(_interface_lang)] = Field(default_factory=system_lang)
    owner: str = Field("local", pattern=r"^\w[\w@. -]{0,63}$")
    database_url: SecretStr | None = None
    broker_url: SecretStr | None = None
    lake_url: Annotated[str, AfterValidator(_lake_place)] | None = None
    # Set by the demo, tests and benchmarks: a user's own lake refuses generated games.
    allow_generated: bool = False

    riot_api_key: Key | None = Field(None, alias="RIOT_API_KEY")
    riot_url: str = "https://{route}.api.riotgames.com"
    ddragon_url: str = "https://ddragon.leagueoflegends.com"
    opgg_url: str = "https://mcp-api.op.gg/mcp"
    offline: bool = False

    poll_seconds: int = Field(120, ge=1)
    poll_share: float = Field(0.4, gt=0, le=1)
    older_games: int = Field(200, ge=0, le=1000)
    webhook_url: SecretStr | None = None
    post_custom_games: bool = False
    keep_run_days: int | None = Field(None, ge=1)

    web_password: SecretStr | None = Field(None, min_length=8)
    web_url: str | None = Field(None, pattern=r"^https?://[^@/?#\s]+/?$")

    zhipuai_api_key: Key | None = Field(None, alias="ZHIPUAI_API_KEY")
    zhipuai_base_url: str = Field("https://open.bigmodel.cn/api/paas/v4", alias="ZHIPUAI_BASE_URL")
    model: str = "glm-4.7-flash"
    judge_model: str | None = None
    model_timeout_seconds: float = Field(90, gt=0)
    pass_score: int = Field(85, ge=0, le=100)
    revisions: int = Field(1, ge=0, le=5)

    gitea_url: str | None = Field(None, alias="GITEA_URL", pattern=r"^https?://[^@\s]+$")
    gitea_token: Key | None = Field(None, alias="GITEA_TOKEN")
    gitea_repo: str | None = Field(None, alias="GITEA_REPO", pattern=r"^\w[\w.-]*/[\w.-]*\w[\w.-]*$")
    retro_day: Annotated[Weekday, BeforeValidator(lambda day: day[:3].lower())] = "sat"
    retro_time: Annotated[time, BeforeValidator(lambda clock: clock.zfill(5))] = time(9, 3)
    retro_timezone: ZoneInfo = ZoneInfo("Asia/Shanghai")
    retro_branch: str | None = None
    retro_bots: str = ""
    training_retro: bool = False

    coach_file: Folder | None = None
    notes_dir: Folder | None = None
    embedding_model: str | None = None

    _configured_riot_key: SecretStr | None = PrivateAttr(None)

    @model_validator(mode="after")
    def _with_saved_key(self) -> Self:
        self._configured_riot_key = self.riot_api_key
        object.__setattr__(self, "riot_api_key", key_in_force(self.home, self.riot_api_key))
        return self

    @property
    def configured_riot_key(self) -> SecretStr | None:
        """RIOT_API_KEY itself, which a key from the web app may have replaced."""
        return self._configured_riot_key

    @property
    def can_fetch(self) -> bool:
        return self.riot_api_key is not None and not self.offline

    @property
    def lake_root(self) -> Path | str:
        """The lake's folder, or its s3:// URL."""
        if self.lake_url is None:
            return self.home / "lake"
        if self.lake_url.startswith("s3://"):
            return self.lake_url.rstrip("/")
        if "://" in self.lake_url:
            raise RiftCoachError(say("settings-unknown_scheme", scheme=self.lake_url.partition("://")[0]))
        return Path(self.lake_url)

    @property
    def demo_home(self) -> Path:
        return self.home / "demo"

    @property
    def has_gitea(self) -> bool:
        return bool(self.gitea_url or self.gitea_token or self.gitea_repo)

    @property
    def review_lang(self) -> Lang:
        """The language of reviews and retros that ask for none."""
        return next((lang for lang in LANGS if lang == self.lang), "en")

    @classmethod
    def load(cls, **overrides: Any) -> Settings:
        """As `Settings(...)`, with an error that names the variable. Each call reads `.env` afresh."""
        try:
            return cls(**overrides)
        except ValidationError as error:
            first = error.errors()[0]
            name, reason = str(first["loc"][0]), first["msg"].removeprefix("Value error, ")
            variable = name if name.isupper() else f"RIFTCOACH_{name.upper()}"
            raise RiftCoachError(say("settings-invalid", name=variable, reason=reason)) from None

    @classmethod
    def settings_customise_sources(  # type: ignore[override]
        cls, _: object, init_settings: InitSettingsSource, env_settings: EnvSettingsSource, **_unused: object
    ) -> tuple[InitSettingsSource, EnvSettingsSource]:
        """The library's own reader of `.env` takes one encoding, and lets an empty variable hide a value."""
        given = (
            (name.lower(), (value or "").strip())
            for name, value in (*saved_variables().items(), *env_settings.env_vars.items())
        )
        env_settings.env_vars = {name: value for name, value in given if value or name.upper() in SWITCHABLE}
        return init_settings, env_settings
