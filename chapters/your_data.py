# ---
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
#   tepbook:
#     result: {name: named_rate, label: diagnosis rate on the later rows, format: ".1%"}
#     profiles:
#       smoke: {methods: [LDA-SVM], simulated_hours: 6, other_rates: [0.1]}
#       paper: {method_rows: 6000, epochs: 100}
#     allowed:
#       ignore: {items: {type: string}}
#       reading: {type: object}
#       false_alarms: {exclusiveMinimum: 0, exclusiveMaximum: 0.5}
#       other_rates: {items: {exclusiveMinimum: 0, exclusiveMaximum: 0.5}}
#       methods: {items: {enum: [LDA-SVM, LRPD-MKSVM, GA-LVW, PLSTM-CNN, DEC]}}
#       method_rows: {minimum: 100, maximum: 20000}
#       epochs: {minimum: 1}
#       simulated_hours: {minimum: 4, maximum: 72}
#       seed: {minimum: 0, maximum: 1000000000}
# ---

# %% [markdown]
# # Your own data

# %% tags=["parameters", "hide-input"] folded="the parameters"
data = ""  # your export; without one, a real plant's
label = ""  # its column of labels, if the name does not tell
events = ""  # or a file of start, end and label
normal = ""  # the label of normal operation, if the word does not tell
ignore = []  # columns to leave out
reading = {}  # other options of read_table, such as {"date_order": "dmy"}
train_until = ""  # without a time, a quarter of the rows is held out
check_until = ""  # without a time, the check is a third of the held-out normal rows
false_alarms = 0.01  # the share of normal rows that may raise an alarm
other_rates = [0.001, 0.1]  # for an exercise
methods = ["LDA-SVM", "LRPD-MKSVM", "GA-LVW", "PLSTM-CNN", "DEC"]  # to compare
method_rows = 1500  # that each of them learns from
epochs = 30  # of the networks, and generations of GA-LVW
simulated_hours = 20  # of each run, where the file has no faults to learn
seed = 0

# %% [markdown]
# ## At a glance
#
# The papers all describe two stages: model offline, then diagnose online. This chapter does that
# with a plant's own export, unedited. It takes two commands,
#
# ```bash
# tepbook fit export.csv --until 2018-01-01 -o plant.model
# tepbook diagnose plant.model export.csv --since 2018-01-01 --report report.html
# ```
#
# and the sections below are their steps, drawn by the code that draws the report. To get this page
# for a file of your own, run `tepbook run your_data -p data FILE`.
#
# {glue:text}`about_the_data`
#
# {glue:text}`headline`

# %% tags=["hide-input"] folded="the imports"
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import tepbook
from tepbook.book import expect, record, table
from tepbook.datasets import as_export, example_export, write_example
from tepbook.datasets.findings import moment
from tepbook.diagnosis import (
    Report,
    compare_methods,
    fit_model,
    load_model,
    save_model,
    split_table,
)
from tepbook.methods import (
    DEC,
    GALVW,
    KNN,
    LDASVM,
    LRPD,
    PLSTMCNN,
    MultiKernelSVC,
    NamedClusters,
)

scratch = tempfile.TemporaryDirectory()
folder = Path(scratch.name)

# %% [markdown]
# ## Read the export
#
# A plant logs its readings in a database called a *historian*, in which each sensor or valve is a
# *tag*. A file exported from it is seldom a clean table. Cells hold status words, the newest row
# may come first, and numbers and dates follow the habits of the country. `read_table` puts all that
# right and says what it did. Where a file can be read in two ways, it stops and names the option
# that decides.

# %% tags=["hide-input"] folded="the example's dates"
is_example = not data
as_published = not (data or events or ignore or reading or train_until or check_until)
if is_example:  # as in bibmon's own tutorial
    data = example_export()
    train_until, check_until = (
        train_until or "2018-01-01",
        check_until or "2018-01-02",
    )
    if not events:
        events = folder / "events.csv"
        events.write_text(
            "start,end,label\n2018-01-02 06:00,2018-01-02 09:00,marked fault"
        )

# %%
given = {
    "label": label,
    "events": events,
    "normal": normal,
    "ignore": ignore,
} | reading
export = tepbook.read_table(
    data, **{name: value for name, value in given.items() if value}
)

print(export.summary())
Report.findings(export.findings)

# %% [markdown]
# Read this list before you trust any result. A status such as `Bad` becomes a missing value, never
# zero, which a monitor would take for a fault. Constant tags are kept, since a valve that has never
# moved says a great deal when it does.
#
# ## Learn from the history
#
# We learn from the earlier rows and keep the later ones to try the model on. Rows must not be dealt
# out at random: rows next to each other in time are almost the same, so a model that is tested on
# them looks better than it is. The method is the book's `Diagnoser`. With labelled faults it learns
# to name them. Without, it learns normal operation and calls everything else *unknown*. It first
# screens the history for gross upsets, stops and frozen stretches, which it lists and does not
# learn.

# %%
history, later = split_table(export, train_until or None)
model = fit_model(history, false_alarms=false_alarms)
Report.model(model)

# %% [markdown]
# For the held-out figure, each part of the history is judged by a model of the other parts, and the alarm
# limit is set so that few of those rows pass it. A model that never raises an alarm would pass that
# test perfectly. So we also add an artificial step to each tag in turn, and see whether the model
# notices it. Read that line with care. A tag that was erratic in the history gets wide limits, and
# where the step was missed, a real fault of that size will be missed too. {glue:text}`steadiness`
#
# ## Diagnose the later rows
#
# A model is kept as a file of plain arrays and JSON, so opening one runs no code. Each *call*, the
# model's answer for one row, rests on that row and on earlier ones only, as it would online.

# %%
save_model(model, folder / "plant.model")
result = load_model(folder / "plant.model").diagnose(later)
report = Report(result)
report.timeline()

# %% [markdown]
# An operator wants events, not rows. An event begins with three alarms in a row and ends after twenty
# quiet ones, much as the on- and off-delays of an alarm system work. A sensor that freezes or drops out is
# an event of its own kind, and raises no alarm about the process.

# %%
report.events(most=12)

# %% [markdown]
# ## Can the alarms be believed?
#
# Before a monitor goes live, run it over a stretch that is known to be normal. Our *check* is
# {glue:text}`check_words`. For each alarm there we ask which tag led it.

# %%
is_faulty = (later.y.notna() & (later.y != later.normal)).to_numpy()
# A plant takes time to settle, so the 30 rows after a fault do not count as normal.
fault_times = export.time.where(export.y != export.normal)
is_unsettled = fault_times.groupby("run").ffill(limit=30).notna()
is_normal = ~is_unsettled.loc[later.X.index].to_numpy()

if check_until:
    is_early = later.X.index.isin(later.between(until=check_until).X.index)
else:
    is_early = is_normal.cumsum() <= 1 + is_normal.sum() / 3
in_check = is_normal & is_early

blame = result.blame(in_check)
table(blame.head(), share=".1%") if len(blame) else print("No alarms in the check.")

# %% [markdown]
# {glue:text}`first_round`

# %%
report.tags_behind(most=4)

# %% [markdown]
# {glue:text}`what_the_tags_show`
#
# ## A second round
#
# A tag that leads alarms on over 5% of the check, and on 20 rows or more, does more harm than good.
# We leave out each such tag, as `--ignore` would, and fit again. {glue:text}`left_out`

# %%
is_nuisance = (blame["share"] > 0.05) & (blame["share"] * in_check.sum() >= 20)
nuisances = blame.index[is_nuisance][: len(model.tags) - 1]
if len(nuisances):
    second_model = fit_model(history.without(nuisances), false_alarms=false_alarms)
    second = second_model.diagnose(later)
else:
    second_model, second = model, result
Report(second).timeline() if len(nuisances) else None

# %% tags=["hide-input"] folded="the table's code"
is_before_fault = is_faulty.any() & (is_faulty.cumsum() == 0) & is_normal & ~in_check
stretches = {
    "the check": in_check,
    "from then to the first marked fault": is_before_fault,
    "marked faults": is_faulty,
    "all other rows": ~(in_check | is_before_fault | is_faulty),
}
rounds = {"alarms_at_first": result} | (
    {"alarms_now": second} if len(nuisances) else {}
)
alarms = pd.DataFrame(
    {
        name: [each.calls["alarm"][rows].mean() for rows in stretches.values()]
        for name, each in rounds.items()
    },
    index=pd.Index(stretches, name="stretch"),
)
alarms.insert(0, "rows", [rows.sum() for rows in stretches.values()])
table(alarms[alarms["rows"] > 0], **dict.fromkeys(rounds, ".1%"))

# %% tags=["remove-input"]
at_first, now = alarms["alarms_at_first"], alarms.iloc[:, -1]
names, checked = ", ".join(nuisances), at_first["the check"]

if not in_check.any():
    first_round = "The later rows have no normal stretch to check on."
elif checked <= 0.05:
    first_round = f"The check has alarms on {checked:.1%} of its rows, within our 5%."
else:
    first_round = (
        f"The check has alarms on {checked:.1%} of its rows, where we would allow 5%. "
        f"The commonest leader is {blame.index[0]}"
    )
    first_round += (
        ", which never moved in the history. Nothing in that history can tell a "
        "method that this move is harmless."
        if blame["constant_in_training"].iloc[0]
        else "."
    )

caught = second.calls["time"][is_faulty & second.calls["alarm"]]
if len(caught):
    outcome = (
        f"Alarms cover {now['marked faults']:.0%} of the rows marked as faulty. The first "
        f"comes at {moment(caught.iloc[0])}, and the commonest leader is "
        f"{next(iter(second.blame(is_faulty).index), 'no single tag')}."
    )
elif is_faulty.any():
    outcome = "None of the rows marked as faulty raises an alarm."
else:
    outcome = (
        "No later row is marked as faulty, so only you can say which events are real."
    )

headline = outcome
if in_check.any():
    headline += f" In a held-out stretch of normal operation, {checked:.0%} of the rows raise an alarm."
if len(nuisances):
    headline += (
        f" The page traces that to {names}; with hindsight, a model without it has alarms "
        f"on {now['the check']:.0%} of that stretch."
    )

if as_published:
    expect(
        list(nuisances) == ["tag94"]
        and result.blame(is_faulty).index[:1].tolist() == ["tag82"],
        "tag94 leads the false alarms and tag82 the marked fault",
    )
    expect(
        {"tag94", "tag82"} <= set(model.constant_tags),
        "neither tag moved in the history",
    )

record(
    about_the_data="Here the file is a real one: eleven days of a Petrobras process, with its tags "
    "made anonymous, which the BibMon package ships under CC BY 4.0. Its tutorial trains on "
    "December, takes 1 January as normal, and marks one fault on 2 January from 06:00 to 09:00."
    if is_example
    else f"Here the file is {', '.join(export.files)}.",
    headline=headline,
    steadiness="Here it also warns that some of the history is unlike the rest, so expect more "
    "false alarms than were asked for."
    if any(caveat.kind == "varied" for caveat in model.diagnoser.caveats_)
    else "Both can only speak for the kinds of day that the history contains.",
    check_words=f"the {in_check.sum():,} normal rows "
    + (
        f"before {check_until}"
        if check_until
        else "that come first among the later ones"
    ),
    first_round=first_round,
    what_the_tags_show=(
        "Look at tag94. It climbs and falls in two straight lines, which no process does. That is "
        "the mark of a historian that draws lines between a few stored points, perhaps of a switch; "
        "the tags are anonymous, so we cannot ask. The marked fault is led by tag82, which had never "
        "moved either. To the model the two events are of one kind, and only someone who knows the "
        "plant can tell the harmless one from the fault."
    )
    if as_published
    else "Look at each tag's shape. A flat line, a jump to a round number or a perfectly straight "
    "ramp is more often the instrument or the historian than the process.",
    left_out=f"Here that is {names}."
    if len(nuisances)
    else "Here there is none, so the model stands.",
    second_round=outcome
    + " The check has now helped to choose the tags, so its new rate is no longer a held-out one."
    * bool(len(nuisances)),
)

# %% [markdown]
# {glue:text}`second_round`
#
# ## With labels: which fault is it?
#
# Labels turn an alarm into a diagnosis. They can be a column of the export, or a list of events with
# a start, an end and a name, such as a maintenance log gives. {glue:text}`labels_source`

# %%
if has_faults := bool(model.faults):
    taught, tried, named = history, later, result
else:
    words = {
        1: "feed ratio off",
        4: "cooling water hot",
        11: "cooling water unsteady",
    }
    runs = tepbook.simulate(
        words, n_runs=3, hours=simulated_hours, onset=simulated_hours / 2, seed=seed
    )
    as_export(runs, words).to_csv(folder / "labelled.csv")
    taught, tried = split_table(tepbook.read_table(folder / "labelled.csv"))
    named = fit_model(taught, false_alarms=false_alarms).diagnose(tried)
Report(named).scores() if has_faults else Report(named).timeline()

# %% [markdown]
# Would one of the papers' methods do better? Each learns from about {glue:text}`method_rows:,d` of
# the history's rows, with nothing tuned, while the diagnoser had them all. The networks get
# {glue:text}`epochs` epochs, and GA-LVW as many generations. None of them accepts a missing value, so
# they are given the last good one. LRPD-MKSVM only detects, and DEC uses the labels only to name its
# clusters.

# %%
batch_size = int(np.clip(len(taught.X) // 10, 8, 128))
budget = {"epochs": epochs, "batch_size": batch_size, "random_state": seed}
n_classes = len(named.model.faults) + 1
candidates = {
    "LDA-SVM": LDASVM(),
    "LRPD-MKSVM": make_pipeline(StandardScaler(), LRPD(), MultiKernelSVC()),
    "GA-LVW": make_pipeline(
        StandardScaler(), GALVW(n_iter=epochs, cv=3, random_state=seed), KNN()
    ),
    "PLSTM-CNN": PLSTMCNN(**budget),
    "DEC": NamedClusters(
        DEC(n_clusters=n_classes, pretraining_epochs=epochs, **budget)
    ),
}
scores = compare_methods(
    {name: candidates[name] for name in methods},
    taught,
    named,
    rows=method_rows,
    detectors=("LRPD-MKSVM",),
    seed=seed,
)
rates = ["diagnosis_rate", "detection_rate", "false_alarms"]
table(scores.assign(**scores[rates].map(lambda r: "–" if pd.isna(r) else f"{r:.1%}")))

# %% tags=["remove-input"]
calm = scores[scores["false_alarms"] <= 0.05]["diagnosis_rate"].dropna()
record(
    named_rate=scores.at["Diagnoser", "diagnosis_rate"],
    method_rows=min(method_rows, len(taught.X)),
    epochs=epochs,
    labels_source="Here is how the model did on each label of the later rows."
    if has_faults
    else "This history has no fault to learn from, so we make an export that has: nine "
    "simulated runs with three faults, labelled in words. Whole runs "
    "are held out.",
    winner=f"Among the methods with at most 5% false alarms, {calm.idxmax()} names the faults "
    f"best here, with a diagnosis rate of {calm.max():.1%}."
    if len(calm)
    else "No method here both names faults and keeps its false alarms within 5%.",
)

# %% [markdown]
# {glue:text}`winner` Read the first and the last column together, and remember that this is one
# split with one seed. A fault that occurs once in a file is tested on the end of the very episode
# that taught it, which flatters every method.
#
# ## When to use it
#
# Use it to screen a unit with up to some hundreds of tags, whose history covers the ways in which it
# normally runs: its products, its loads, its weather. Whatever the history lacks will be called
# unknown, rightly or not. An old fault that was mild, or that came often, will be learnt as normal
# unless you label it.
#
# Treat the leading tags as where to look first. Feedback control carries a fault from its cause to
# the valves that fight it, so the tag that moves most is often an innocent one. And expect to fit
# twice: the first alarms teach you about your data, and the later ones about your plant.
#
# ## Exercises
#
# The first three use a practice export, which `tepbook example DIR` writes. It holds 18 days of our
# simulated plant, with the tag names and the blemishes of a real historian, and comes with a list of events.

# %%
practice = write_example(folder / "practice")
fortnight, last_days = split_table(
    tepbook.read_table(practice.export, events=practice.events), "2025-03-17"
)

# %% [markdown]
# ```{exercise} What did the list leave out?
# :label: data-unlisted
#
# Learn from the first fortnight and diagnose the last four days. The list of events has two entries
# for those days. What else happened?
# ```
#
# ```{solution-start} data-unlisted
# :class: dropdown
# ```

# %%
practised = fit_model(fortnight)
found = practised.diagnose(last_days)
Report(found).events()

# %% tags=["remove-input"]
expect(
    found.events["call"].tolist()[1::2] == ["frozen sensor", "unknown"]
    and found.events["tags"][4][0] == "TI-402",
    "a frozen sensor and an unknown fault in the stripper are found",
)

# %% [markdown] assumes="false_alarms other_rates seed"
# Two things did. The stripper's level transmitter froze for five hours, which is a job for the
# instrument technician and not for the operator. And on the last day the stripper's temperature
# left its band in a way that matches no taught fault. We had made the temperature of one feed
# wander.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} Shelve a tag
# :label: data-shelve
#
# The valve `FV-104` leads the first event. Diagnose the same days without it, as `--ignore` would,
# and without fitting again. Is the fault still found?
# ```
#
# ```{solution-start} data-shelve
# :class: dropdown
# ```

# %%
shelved = practised.diagnose(last_days.without(["FV-104"]))
both = {"with_it": found, "without_it": shelved}
caught = pd.DataFrame({name: each.scores["alarms"] for name, each in both.items()})
table(caught.loc[["low feed pressure"]], with_it=".0%", without_it=".0%")

# %% tags=["remove-input"]
expect(
    caught.at["low feed pressure", "without_it"]
    < caught.at["low feed pressure", "with_it"] - 0.2,
    "without the valve much of the fault is missed",
)

# %% [markdown] assumes="false_alarms other_rates seed"
# Only in part. The controller opens that valve until the flow is back to normal, and after that the
# valve is nearly all that shows the fault. Leaving out a tag stops the false alarms that it caused,
# but it can also hide a real fault.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} The price of a quiet monitor
# :label: data-rates
#
# The false-alarm rate is the one thing that you set. Ask for other rates.
# What do you get, and what does it buy?
# ```
#
# ```{solution-start} data-rates
# :class: dropdown
# ```

# %%
by_rate = {}
for rate in sorted(other_rates):
    outcome = fit_model(fortnight, false_alarms=rate).diagnose(
        last_days.between(until="2025-03-20")
    )
    by_rate[f"{100 * rate:g}%"] = outcome.rates
by_rate = pd.DataFrame(by_rate).T.rename_axis("asked for")
table(by_rate, **dict.fromkeys(by_rate, ".1%"))

# %% [markdown] assumes="false_alarms other_rates seed"
# The rate that you ask for is an upper limit on the average, and it holds for days like those in
# the history. Alarms come in bursts, so a short test can show none at all, or many times the rate.
# And a looser limit buys something only where a fault is faint. Here most of the false alarms come
# just after a fault, when the list says normal but the plant is still settling, and no limit
# removes those.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} The same export from another office
# :label: data-spoilt
#
# Save the first rows of this page's main export as a colleague abroad might: with semicolons, decimal commas, a
# title, the newest row first and `I/O Timeout` for what is missing, in UTF-16. Do the same numbers
# come back?
# ```
#
# ```{solution-start} data-spoilt
# :class: dropdown
# ```

# %%
original = export.X.loc[export.run[0]].head(200).dropna(axis=1, how="all")
times = pd.date_range("2024-01-31", periods=len(original), freq="5min", name="Zeit")
text = original.set_axis(times)[::-1].to_csv(
    sep=";", decimal=",", na_rep="I/O Timeout", date_format="%d.%m.%Y %H:%M"
)
(folder / "abroad.csv").write_text("Tagesbericht\n\n" + text, encoding="utf-16")

abroad = tepbook.read_table(folder / "abroad.csv", tags=original.columns)
is_same = np.array_equal(abroad.X, original, equal_nan=True)
print("The same numbers:", is_same)
Report.findings(finding for finding in abroad.findings if finding.kind != "columns")

# %% tags=["remove-input"]
expect(is_same, "the same numbers come back")

# %% [markdown]
# They do, to the last digit, and the findings list each thing that had to be undone.
#
# ```{solution-end}
# ```
#
# ```{exercise} Away with the constant tags?
# :label: data-constant
#
# Most recipes begin by dropping every tag that is constant in the training data. What does that do
# to the alarms here?
# ```
#
# ```{solution-start} data-constant
# :class: dropdown
# ```

# %%
constant = model.constant_tags[: len(model.tags) - 1]
plain = (
    fit_model(history.without(constant), false_alarms=false_alarms)
    if constant
    else model
)
alarm = plain.diagnose(later).calls["alarm"]

without = alarms[["rows", "alarms_at_first"]].assign(
    without_constant_tags=[alarm[rows].mean() for rows in stretches.values()]
)
table(
    without[without["rows"] > 0], alarms_at_first=".1%", without_constant_tags=".1%"
)

# %% tags=["remove-input"]
kept = without.at["marked faults", "without_constant_tags"]
record(
    constant_verdict="This history has no constant tag, so nothing changes."
    if not constant
    else "The price is the marked fault, which now passes unseen."
    if kept == 0 < at_first["marked faults"]
    else f"Alarms now cover {kept:.0%} of the rows marked as faulty."
    if is_faulty.any()
    else "No fault is marked here, so we cannot see what that costs."
)

# %% [markdown]
# {glue:text}`constant_verdict` The recipe is there to avoid dividing by a spread of zero. But trips,
# relief valves and standby pumps are all constant until the day that they matter.
#
# ```{solution-end}
# ```
#
# ```{exercise} Sensors fail
# :label: data-missing
#
# Blank out a growing share of the tags in the later rows. When does the model stop answering, and
# what does it say then?
# ```
#
# ```{solution-start} data-missing
# :class: dropdown
# ```

# %%
from dataclasses import replace

stretch = later.rows(np.arange(len(later.X)) < 2000)
shuffled = np.random.default_rng(seed).permutation(second_model.tags).tolist()
by_loss = {}
for share in (0, 0.1, 0.4, 0.7):
    lost = dict.fromkeys(shuffled[: int(np.ceil(share * len(shuffled)))], np.nan)
    calls = second_model.diagnose(replace(stretch, X=stretch.X.assign(**lost))).calls
    by_loss[len(lost)] = {
        "alarms": calls["alarm"].mean(),
        "not_judged": (calls["predicted"] == "not judged").mean(),
    }
by_loss = pd.DataFrame(by_loss).T.rename_axis("tags lost")
table(by_loss, alarms=".1%", not_judged=".1%")

# %% tags=["remove-input"]
expect(by_loss["not_judged"].iloc[-1] == 1, "with most tags lost no row is judged")

# %% [markdown]
# It judges a row on whichever tags are left, so it misses a fault that showed only in the lost ones.
# Once more than half are gone it answers *not judged*. It never says *normal* for want of evidence,
# which is what filling the gaps with averages would do.
#
# ```{solution-end}
# ```
#
# ```{exercise} Going live
# :label: data-live
#
# Feed rows to the model one at a time, as a historian would. Are the calls those of the batch?
# ```
#
# ```{solution-start} data-live
# :class: dropdown
# ```

# %%
rows = second.X.set_axis(later.X.index).loc[later.run[0]].head(300)
rows = rows[rows.index - rows.index[0] == np.arange(len(rows))]  # up to the first gap

stream = second_model.diagnoser.stream()
live = [stream.update(row).alarm for row in rows.to_numpy()]
agree = (second.calls["alarm"].head(len(live)) == live).sum()
print(f"{agree} of {len(live)} rows agree")

# %% tags=["remove-input"]
expect(agree == len(live), "the stream agrees with the batch")
scratch.cleanup()

# %% [markdown]
# They are, because nothing looks ahead. From a shell, `tepbook diagnose plant.model -` does the same
# with CSV rows on its standard input.
#
# ```{solution-end}
# ```
