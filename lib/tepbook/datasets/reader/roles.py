"""The third stage: which columns are not sensors but times, labels, runs and row numbers."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from tepbook.datasets.findings import listed
from tepbook.datasets.notation.labels import is_normal_word
from tepbook.datasets.notation.names import bare, match, most_of, require
from tepbook.datasets.notation.numbers import is_number, number
from tepbook.datasets.notation.stamps import is_stamp
from tepbook.datasets.reader.options import Options
from tepbook.support.errors import InputError

SECONDS_IN = {
    **dict.fromkeys(["ms"], 0.001),
    **dict.fromkeys(["s", "sec", "secs", "second", "seconds"], 1.0),
    **dict.fromkeys(["min", "mins", "minute", "minutes"], 60.0),
    **dict.fromkeys(["h", "hr", "hrs", "hour", "hours"], 3600.0),
    **dict.fromkeys(["d", "day", "days"], 86400.0),
}
# Matched against a name's letters and digits, in lower case.
_NAMES = {
    "time": r"(local|utc|sample|event|record|log|elapsed|unix|epoch)?"
    r"(time|times|timestamp|datetime|date|stamp|elapsed|epoch|zeit|zeitstempel|datum|uhrzeit"
    r"|fecha|hora|datahora|horodatage|(采样|记录|日期)?时间戳?|日期|时刻)"
    rf"(utc|local|{'|'.join(SECONDS_IN)})?\d?",
    "maybe time": r"t(s|min|h)?|hours|minutes|seconds",  # T may be a temperature
    "calendar": r"year|month|day|hour|minute|second|weekday|dayofweek",
    "label": r"(fault|class|true)?labels?|faults?(number|no|id|type|code|class|name)?|class|idv"
    r"|(is)?anomaly|isfault|faulty|标签|故障(类型|类别|编号)?|类别",
    "state": r"state|condition|diagnosis|event|target|y|状态|工况",
    "annotation": r"changepoint|(train|test)mask",
    "run": r"(simulation)?run(id|no|number)?|(batch|episode|experiment|trial)(id|no|number)?|批次",
    "sample": r"(sample|row|record|line|step)(id|no|nr|number|index)?|index|idx|id|nr|序号"
    r"|unnamed\d+|indexlevel\d",
    "tag": r"(tag|point|sensor|signal|variable|item|channel)(name|id)?|name|parameter"
    r"|位号|测点|点名",
    "value": r"v?value|val|reading|wert|valor|数?值",
    "quality": r"(data|opc)?quality(code|flag)?|status|statuscode|质量(码|戳)?",
    "unit": r"(eng)?units?|uom|单位",
}
_ANSWER = re.compile(
    r"flag|attack(ed|s)?|anomal.*|fault[ys]?|fail(ed|ures?)?|labels?|abnormal|outliers?|incidents?"
    r"|class|truth|broken|defect(ive|s)?|malfunction|.*(标签|异常|故障).*"
)
_QUALITY_SUFFIXES = ("quality", "status", "valid", "validity", "isvalid", "ok", "qc", "q", "flag")


def role_by_name(name: str) -> str | None:
    """
    >>> [role_by_name(name) for name in ("Time (s)", "faultNumber", "Residence time", "No.", "NO")]
    ['time', 'label', None, 'sample', None]
    """
    if name in ("#", "No.", "No", "no"):  # NO is a gas
        return "sample"
    letters = bare(name)
    return next((role for role, names in _NAMES.items() if re.fullmatch(names, letters)), None)


@dataclass
class Roles:
    """Columns by their job. ``sensors`` maps each column to the name that it gets."""

    times: list[str] = field(default_factory=list)
    calendar: list[str] = field(default_factory=list)
    label: str | None = None
    runs: list[str] = field(default_factory=list)
    sample: str | None = None
    mode: str | None = None  # it is among the sensors too, but may hold words
    worded: list[str] = field(default_factory=list)  # the sensors that may do so
    doubtful: list[str] = field(default_factory=list)  # they may be sensors or the labels
    tag: str | None = None  # of the long layout, where the only sensor is the value
    unit: str | None = None
    quality: dict[str, str] = field(default_factory=dict)  # by sensor
    sensors: dict[str, str] = field(default_factory=dict)

    @property
    def keys(self) -> list[str]:
        """The columns that are read but are no sensors."""
        single = [self.label, self.sample, self.tag, self.unit]
        every = [
            *self.times,
            *self.calendar,
            *self.runs,
            *single,
            *self.quality.values(),
            *self.worded,
        ]
        return list(dict.fromkeys(filter(None, every)))


def find_roles(samples: Mapping[str, Sequence[str]], options: Options) -> Roles:
    """Decide from the names, from some filled cells of each column and from the options."""
    ignored = set(match(options.ignore, list(samples)).values())
    free = [name for name in samples if name not in ignored]
    tags = match(options.tags or [], free)
    kept = (
        require(options.keep, list(samples), "which --keep names")
        if "value" not in map(role_by_name, samples)
        else []
    )
    wanted = {*tags.values(), *kept}
    free = [name for name in free if name not in wanted]
    named = {name: _role(name, samples[name]) for name in free}

    def take(given: str | None, option: str, found: list[str]) -> list[str]:
        chosen = require([given], free, f"which {option} names") if given else found
        free[:] = [name for name in free if name not in chosen]
        return chosen

    def called(*roles: str) -> list[str]:
        return [name for name in free if named[name] in roles]

    def is_text(name: str) -> bool:
        return bool(samples[name]) and not any(map(is_number, samples[name]))

    roles = Roles()
    given_label = take(options.label, "--label", [])
    given_run = take(options.run, "--run", [])
    roles.mode = tags.get(options.mode or "") or next(
        iter(take(None if options.tags else options.mode, "--mode", [])), None
    )
    wanted |= {roles.mode} if roles.mode else set()
    dated = [name for name in free if holds_stamps(samples[name])]
    timed = [name for name in called("time") if samples[name] and name not in dated]
    ticking = [
        name for name in free[:1] + called("maybe time") if _ticks(samples[name], named[name])
    ]
    roles.times = take(options.time, "--time", [*dated, *timed] or ticking[:1])
    take(None, "", dated + timed)
    roles.calendar = take(None, "", called("calendar"))
    roles.runs = given_run or take(None, "", called("run")[:1])
    roles.sample = next(iter(sorted(called("sample"), key=lambda n: bare(n) != "sample")), None)

    texts = [name for name in free if is_text(name) and named[name] in (None, "tag")]
    others = [name for name in free if named[name] is None and samples[name] and not is_text(name)]
    values = called("value")
    if not values and len(others) == len(texts) == 1:  # the long layout under other names
        words = samples[texts[0]]
        if len(words) >= len(samples[others[0]]) and not any(map(is_normal_word, words)):
            values, others = others, []
    if roles.times and values and not wanted and (called("tag") or (texts and not others)):
        roles.tag, roles.unit = (called("tag") or texts)[0], next(iter(called("unit")), None)
        roles.sensors = {values[0]: values[0]}
        roles.quality = dict(zip(values[:1], take(None, "", called("quality")[:1]), strict=False))

    labels = given_label or called("label")
    labels = labels or [
        name
        for name in called("state", "quality")
        if is_text(name) and any(is_normal_word(cell, surely=True) for cell in samples[name])
    ]
    if len(labels) > 1 and options.tags is None and options.events is None:
        raise InputError(f"{listed(labels)} may each be the labels; choose with --label")
    roles.label = next(iter(labels), None)
    if roles.tag:
        roles.worded = list(roles.sensors)
        return roles
    if is_rieth(roles):
        roles.runs = [*labels[:1], *roles.runs]  # each fault numbers its runs from 1

    if options.tags is not None and not is_paired(roles, list(samples)):
        found = most_of(options.tags, [*wanted, *free, *ignored])
        roles.sensors = {column: tag for tag, column in found.items() if column not in ignored}
    else:
        sensors = {*free, *wanted} - {*labels, *called("label", "annotation", "run", "sample")}
        roles.doubtful = [
            name
            for name in free
            if name in sensors and _may_be_labels(name, named[name], samples[name])
        ]
        sensors -= set(roles.doubtful)
        roles.sensors = {name: name for name in samples if name in sensors}
    by_letters = {bare(name): name for name in free}
    for sensor in list(roles.sensors):
        for suffix in _QUALITY_SUFFIXES:
            flag = by_letters.get(bare(sensor) + suffix)
            if flag and _holds_quality(samples[flag]):
                roles.quality[sensor] = flag
                roles.sensors.pop(flag, None)
    roles.doubtful = [name for name in roles.doubtful if name not in roles.quality.values()]
    roles.worded = [
        name
        for name, tag in roles.sensors.items()
        if name == roles.mode
        or tag in options.habits.states
        or (is_text(name) and not options.tags)
    ]
    return roles


def _role(name: str, cells: Sequence[str]) -> str | None:
    """The role that a name suggests, unless the cells show a sensor, such as a refractive index."""
    role = role_by_name(name)
    if role in ("sample", "state") and bare(name) != "sample" and _wanders(cells):
        return None
    counts = role in ("run", "sample", "state") or (role == "calendar" and bare(name) != "second")
    return None if counts and any(number(cell) % 1 > 0 for cell in cells) else role


def _wanders(cells: Sequence[str]) -> bool:
    """Whether numbers go up and down as readings do, unlike labels and shuffled row numbers."""
    values = np.array([value for cell in cells if not np.isnan(value := number(cell))])
    if len(values) < 10 or min(np.mean(np.diff(values) > 0), np.mean(np.diff(values) < 0)) < 0.15:
        return False
    distinct = len(set(values))
    return bool(np.abs(values).min() > np.ptp(values) or 4 < distinct < 0.8 * len(values))


def _may_be_labels(name: str, role: str | None, cells: Sequence[str]) -> bool:
    """A column of small whole numbers, whose name hints that it holds the answer."""
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\x00-\x7f]+", name)
    is_hinted = role == "state" or any(_ANSWER.fullmatch(word.lower()) for word in words)
    values = [value for cell in cells if not np.isnan(value := number(cell))]
    are_codes = all(value % 1 == 0 and (abs(value) < 100 or value < 0) for value in values)
    return is_hinted and bool(values) and are_codes and not _wanders(cells)


def holds_stamps(cells: Sequence[str]) -> bool:
    return 2 * sum(map(is_stamp, cells[:9])) > len(cells[:9])


def is_paired(roles: Roles, names: list[str]) -> bool:
    """Whether every sensor has a time column of its own, to its left."""
    return len(roles.times) > 1 and set(roles.times) == set(names[:-1:2]) and len(names) % 2 == 0


def is_rieth(roles: Roles) -> bool:
    names = [bare(name or "") for name in (roles.label, *roles.runs[-1:], roles.sample)]
    return names == ["faultnumber", "simulationrun", "sample"] and not roles.times


def _ticks(cells: Sequence[str], role: str | None) -> bool:
    """Whether a column whose name does not tell goes up or down as evenly as a clock."""
    steps = np.diff([number(cell) for cell in cells])
    if role not in (None, "maybe time") or len(steps) < (4 if role else 19):
        return False
    usual = np.median(steps)
    is_even = usual != 0 and np.mean(abs(steps - usual) <= 0.02 * abs(usual)) > 0.8
    return bool(is_even and (role or abs(usual) != 1))  # steps of one are row numbers


def _holds_quality(cells: Sequence[str]) -> bool:
    """Whether a status column judges another's readings, and is no sensor such as a pump's."""
    if any(bare(cell).startswith(("good", "bad", "192", "valid", "invalid")) for cell in cells):
        return True
    is_steady = len(set(cells)) <= 4 and all(number(cell) % 1 == 0 for cell in cells)
    return bool(cells) and (is_steady or set(map(bare, cells)) == {"ok"})
