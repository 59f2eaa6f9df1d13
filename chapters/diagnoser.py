# ---
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
#   tepbook:
#     result: {name: test_rate, label: diagnosis rate on new runs, format: ".1%"}
#     profiles:
#       smoke: {n_faults: 11, n_runs: 3, hours: 12}
#       paper: {n_runs: 20}
#     allowed:
#       false_alarm_rate: {exclusiveMinimum: 0, exclusiveMaximum: 0.5}
#       n_faults: {minimum: 11, maximum: 21}
#       n_runs: {minimum: 1, maximum: 100}
#       hours: {minimum: 12, maximum: 100}
#       seed: {minimum: 0, maximum: 1000000000}
# ---

# %% [markdown]
# # The diagnoser

# %% tags=["parameters", "hide-input"] folded="the parameters"
profile = "standard"
false_alarm_rate = 0.01
n_faults = 21  # faults 1 to this are taught
n_runs = 6  # of each, to learn from
hours = 48
skab_folder = ""  # SKAB's data folder; without it the recorded scores are shown
seed = 0

# %% [markdown]
# ## At a glance
#
# The five papers judge each row on its own. But a fault lasts for hours, and what it changes first is
# how one row *follows from* the last. The diagnoser uses both facts. For each class, a vector
# autoregression (VAR, 向量自回归) forecasts the next row. A hidden Markov model (HMM, 隐马尔可夫模型)
# then adds up, row after row, which class forecasts best. This is the diagnoser's *switching* model,
# which sees very faint faults in a steady plant. It has a second model for plants with modes or drift,
# which [the next chapter](real_plants) explains. You set the false-alarm rate. Held-out training runs
# choose the model and set its limits, and the constants that remain were set by hand.
#
# | Task | Score | False alarms | To compare |
# |---|---|---|---|
# | A. Classic test files, all 21 faults | {glue:text}`classic_rate:.1%` | {glue:text}`classic_alarms:.2%` | |
# | A. Fresh runs | {glue:text}`fresh_rate:.1%` | {glue:text}`fresh_alarms:.2%` | |
# | B. One training run of each fault | {glue:text}`b_rate:.1%` | – | QDA: 80.7% |
# | C. All 20 faults | {glue:text}`c_rate:.1%` | {glue:text}`c_alarms:.2%` | Wu and Zhao: 88.2% at 2.2% |
# | C. Without faults 15 and 16 | {glue:text}`c_easier:.1%` | {glue:text}`c_alarms:.2%` | Wu and Zhao: 94.0% |
# | D. Detection on SKAB, F1 | {glue:text}`skab_f1:.3f` | {glue:text}`skab_alarms:.1%` | Its leaderboard: 0.78 at 13.55% |
#
# ```{glue} recorded_label
# ```
#
# All rows of the table use the default settings; [the benchmarks](diagnoser-benchmarks) says what
# each is. The smaller examples on this page are computed under the {glue:text}`profile` profile.

# %% tags=["hide-input"] folded="the imports"
import os

import numpy as np
import pandas as pd
from IPython.display import display

import tepbook
from tepbook import Fault, plots
from tepbook.book import Recording, expect, record, table
from tepbook.book.results import RECORD_INTO
from tepbook.evaluation import evaluate_predictions, times_to_follow
from tepbook.methods import Diagnoser
from tepbook.methods.series import lagged
from tepbook.papers import diagnoser_tasks as tasks
from tepbook.papers.skab import skab_counts, skab_scores

recording = Recording("diagnoser", profile)

# %% [markdown]
# ## The method
#
# ### A forecast for each class
#
# Under class $k$, a row $x_t$ is a linear function of the $p$ rows before it, plus a surprise:
#
# $$
# x_t = c_k + \sum_{j=1}^{p} A_{kj}\, x_{t-j} + e_{kt} ,
# \qquad e_{kt} \sim \mathcal N(0, \Sigma_k) .
# $$ (diagnoser-var)
#
# The surprise $e_{kt}$ is called the *innovation* (新息). The forecast removes the plant's slow
# swings, so a small change stands out in what is left. A step fault moves $c_k$, a random one widens
# $\Sigma_k$, and a sticking valve changes $A_{kj}$. The row's evidence for the class is its
# log-likelihood,
#
# $$
# \ell_{kt} = -\tfrac12\, e_{kt}^\top \Sigma_k^{-1} e_{kt} - \tfrac12 \log \det \Sigma_k ,
# $$ (diagnoser-likelihood)
#
# with the first term growing only logarithmically far out, so that one wild reading cannot decide.
#
# With 52 variables and four lags, {eq}`diagnoser-var` has over ten thousand coefficients for each
# class. Fitted freely, their errors would drown a faint fault. But a fault leaves most of the plant
# as it was. So each class starts as a copy of the normal model, and departs from it only in the few
# directions where the difference is larger than sampling noise can explain. A fault that comes in
# pulses gets up to three such models, one for each *regime*, and one more if it ends in a shutdown.
#
# ### Adding up the evidence
#
# Let $b_{kt}$ be the probability of class $k$ after row $t$, and $T_{jk}$ the small chance of passing
# from class $j$ to class $k$ in one row. Bayes' rule gives the *forward filter*:
#
# $$
# b_{kt} \;\propto\; \exp(w\, \ell_{kt}) \sum_j b_{j,t-1}\, T_{jk} .
# $$ (diagnoser-filter)
#
# It looks only backwards, so it runs online. The weight $w \le 1$ allows for models that are not
# exact. The chance of entering each fault is set on held-out runs so that the false alarms stay
# within the rate asked, and most of them are spent on the faults that are slowest to show.
#
# | Symbol | Meaning | In `Diagnoser` |
# |---|---|---|
# | $p$ | earlier rows in a forecast | `lags_` |
# | $c_k$, $A_{kj}$, $\Sigma_k$ | the forecasts | `model_.densities` |
# | $T$, $w$ | the filter | `model_.chain.transitions`, `.weight` |
# | $b_{kt}$ | the probabilities | `predict_proba(X)` |
#
# ## Using it
#
# We train on {glue:text}`n_runs` simulated runs of each class. They freeze after a shutdown, as the
# classic files do. We ask for the switching model by name, so that we can look inside it.

# %%
taught = range(n_faults + 1)
train = tepbook.simulate(
    taught, n_runs=n_runs, hours=hours, after_shutdown="freeze", seed=seed
)
model = Diagnoser(false_alarm_rate=false_alarm_rate, method="switching")
model.fit(train.X, train.y)

print(
    f"held-out {model.held_out_}: diagnosis rate {model.diagnosis_rate_:.1%},",
    end=" ",
)
print(f"false alarms {model.false_alarm_rate_:.2%}")
print("cannot be told from normal:", model.indistinguishable_ or "none")

# %% [markdown]
# The model says how well it expects to do. It also lists the classes whose evidence is not clearly
# stronger in their own rows than in normal ones. It never calls those, since they would only steal normal rows.
#
# ### Faint evidence adds up
#
# Fault 3, a step in the D feed's temperature, defeats every method that looks at one row.

# %% tags=["hide-input"] assumes="false_alarm_rate n_faults n_runs hours seed" caption="Fault 3 begins at the dotted line. Single rows hardly favour it over normal operation, and many point the wrong way. Their sum leaves no doubt." alt="Above, scattered dots around zero that shift slightly upwards after eight hours. Below, a probability that rises from zero to one soon after and stays there."
run = tepbook.simulate(3, hours=20, seed=seed + 1)
parts = model.model_
scaled = (run.X.to_numpy() - parts.scaling.centre) / parts.scaling.spread
scores = parts.densities.log_likelihoods(
    lagged(scaled, np.arange(len(scaled)), model.lags_)
)
ratios = scores[:, parts.chain.owners == 3].max(axis=1) - scores[:, 0]
probability = model.predict_proba(run.X)[:, 3]
plots.evidence(run.time, ratios, probability, onset=8)

# %% tags=["remove-input"]
record(wrong_way=np.mean(ratios[run.y > 0] < 0))
expect(
    np.mean(probability[run.time > 12] > 0.9) > 0.9, "the filter is sure of fault 3"
)

# %% [markdown]
# Of the faulty rows, {glue:text}`wrong_way:.0%` look more like normal operation than like the fault.
# That is why a classifier of single rows fails here, however deep it is.
#
# ### Row by row, with reasons
#
# A `stream` takes one row at a time and gives the same calls as `predict`. With each alarm it names
# the tags that the called class explains better than the normal one does.

# %%
run = tepbook.simulate(4, hours=9, seed=seed + 2)
stream = model.stream()
calls = pd.DataFrame([stream.update(row) for row in run.X.to_numpy()], run.time)

assert (calls["predicted"] == model.predict(run.X)).all()
shown = calls.assign(
    probability=calls["probabilities"].map(max), tags=calls["tags"].str.join(", ")
)
table(shown[["predicted", "probability", "tags"]].iloc[158:166], probability=".2f")

# %% tags=["remove-input"]
expect(
    calls.iloc[-1]["predicted"] == 4 and calls.iloc[-1]["tags"][0] == "xmv_10",
    "fault 4 is called, and the cooling water valve leads",
)

# %% [markdown] assumes="false_alarm_rate n_faults n_runs hours seed"
# Fault 4, a step in the cooling water's temperature, starts after hour 8. The first calls may be
# unknown (−1) or fault 11, a random variation of the same temperature, until the step has lasted. The
# leading tag is `xmv_10`, the cooling water valve that opens to meet it.

# %% [markdown]
# ### When sensors fail
#
# A missing value is not filled in with a guess. Equation {eq}`diagnoser-likelihood` is evaluated for
# the values that are present, which a Gaussian model allows exactly. A row that lacks more than half
# of its tags is marked *not judged*.

# %%
test = tepbook.simulate(taught, hours=hours / 2, onset=4, seed=seed + 3)
holes = np.random.default_rng(seed).random(test.X.shape) < 0.02
damaged = {
    "nothing": test.X,
    "2% of the values": test.X.mask(holes),
    "the reactor's thermometer": test.X.assign(xmeas_9=np.nan),
}
by_damage = pd.DataFrame(
    {
        name: evaluate_predictions(model.predict(X), test).summary()
        for name, X in damaged.items()
    }
).T.rename_axis("missing")[["diagnosis_rate", "false_alarm_rate"]]
table(by_damage, diagnosis_rate=".1%", false_alarm_rate=".1%")

# %% tags=["remove-input"]
record(test_rate=by_damage.at["nothing", "diagnosis_rate"])
expect(
    by_damage["diagnosis_rate"].min() > by_damage["diagnosis_rate"].iloc[0] - 0.02,
    "the diagnosis rate hardly moves",
)

# %% [markdown] assumes="false_alarm_rate n_faults n_runs hours seed"
# The diagnosis rate hardly moves.

# %% [markdown]
# [The next chapter](real_plants) also spoils the readings in ways that leave no hole, such as a
# sensor that freezes.
#
# ### A fault that it was never taught
#
# Some class always wins {eq}`diagnoser-filter`, even a wrong one. So the diagnoser checks the winner.
# If it is right, each tag's innovations have no mean, no memory and the expected size, and the tag's
# level lies and moves as in training. When a running average of one of these leaves its held-out
# range, the call is *unknown*.
#
# ### A fault that ends, or gives way to another
#
# The filter's memory has no fixed length, so we must ask how long it clings to the past.

# %% caption="The truth (thin strips) and the calls (thick strips) when a fault ends, changes or was never taught." alt="Pairs of coloured strips against time. The calls follow onsets closely, but stay in alarm for a time after faults end. Both thermometer biases are yellow, for unknown."
stories = {
    "4 ends": Fault(4, end=20),
    "1 ends": Fault(1, end=20),
    "11 ends": Fault(11, end=20),
    "4, then 11": (Fault(4, end=20), Fault(11, onset=20)),
    "10, then 7": (Fault(10, end=20), Fault(7, onset=20)),
}
told = tepbook.Runs.concat(
    [
        tepbook.simulate(list(stories.values()), hours=40, seed=seed + 4),
        tepbook.simulate(0, hours=40, bias=3, seed=seed + 4),
        tepbook.simulate(0, hours=40, bias=1, seed=seed + 4),
    ]
)
said = model.predict(told.X)
plots.truth_and_calls(told, said, [*stories, "bias of 3 °C", "bias of 1 °C"])

# %% [markdown] assumes="false_alarm_rate n_faults n_runs hours seed"
# The last two runs have a biased reactor thermometer, which is none of the taught faults. Both are called
# unknown, the larger until it shuts the plant down. That does not always work, as
# [a test below](diagnoser-untaught) shows.

# %% [markdown]
# Below we time every fault that does not always shut the plant down: from the change to the first of
# 20 right calls in a row. In half of the runs the fault ends, and in the others it gives way to the
# next in number.

# %%
lasting = [fault for fault in taught if fault not in (0, 6, 18)]
pairs = zip(lasting, np.roll(lasting, -1).tolist(), strict=True)
changes = [Fault(fault, end=20) for fault in lasting]
changes += [(Fault(one, end=20), Fault(other, onset=20)) for one, other in pairs]
changing = tepbook.simulate(changes, hours=hours + 12, seed=seed + 5)

times = times_to_follow(model.predict(changing.X), changing)
times["change"] = np.select(
    [times["before"] == 0, times["after"] == 0],
    ["a fault begins", "a fault ends"],
    "one gives way to another",
)
following = times.groupby("change")["hours"].agg(
    median_hours="median",
    longest_hours="max",
    never_followed=lambda hours: hours.isna().sum(),
    cases="size",
)
table(following, median_hours=".1f", longest_hours=".1f")

# %% tags=["remove-input"]
typical = following["median_hours"]
record(to_begin=typical["a fault begins"], to_end=typical["a fault ends"])
expect(typical.idxmin() == "a fault begins", "an onset is followed fastest")
biased = pd.Series(said, told.y.index)[told.y == 29].groupby("run")
expect(
    all(calls.mode()[0] == model.unknown_ for _, calls in biased),
    "both biases are called unknown",
)

# %% [markdown] assumes="false_alarm_rate n_faults n_runs hours seed"
# An onset is followed in a median of {glue:text}`to_begin:.1f` h, and an end in
# {glue:text}`to_end:.1f` h. The label returns to normal the moment the fault is switched off, but the
# plant does not: it swings back through states that no training run shows. Expect alarms to outlast
# their cause, and teach with runs in which faults end if that matters to you.

# %% [markdown]
# (diagnoser-benchmarks)=
# ## The benchmarks
#
# The *diagnosis rate* is the mean over the faults of the share of rows after the onset that get the
# right fault. *False alarms* are the share of all normal rows that get any other call. Tasks A to C
# have `unknown` turned off, as in the literature.
#
# | Task | Learns from | Is tested on |
# |---|---|---|
# | A | 40 simulated runs of each class | The classic test files, and 10 fresh runs of each class |
# | B | The faulty rows of the classic training files: one short run of each fault | The faulty rows of the test files |
# | C | Wu and Zhao's (2018) protocol: Ricker's controller, 8 runs of each of 20 faults | 8 more of each |
# | D | The first 400 rows of each of SKAB's 34 recordings of a real pump, without labels | The rest of each |
#
# The design was worked out on simulated runs with other seeds, and on SKAB's `valve1` folder. But the tests
# were scored more than once: A and C with five designs, B with six and D with nine. Weak scores sent us back
# to the development runs, among them 87.2% on task B, 72% on the untaught faults below, 4.1% false alarms in
# an earlier version of [the contest](head_to_head) and 18% on SKAB. Each led to a rule that was set there, so these tests are no
# longer untouched.

# %% tags=["hide-input"] caption="The diagnosis rate of each fault in tasks A and B." alt="A heat map with three rows, dark for nearly all faults. With only one training run, faults 3, 9 and 15 are paler."
(a,) = recording.gather(tasks.task_a, [{"n_runs": 40}])
(b,), (c,) = (
    recording.gather(tasks.task_b, [{}]),
    recording.gather(tasks.task_c, [{}]),
)
by_task = {
    "A, classic files": a["classic"]["unknown off"],
    "A, fresh runs": a["fresh"]["unknown off"],
    "B": b,
}
rates = pd.DataFrame({name: own["by_fault"] for name, own in by_task.items()})
plots.rate_map(rates.set_axis(range(1, 22)))

# %% [markdown]
# Task A's false alarms on the classic files are {glue:text}`classic_alarms:.2%`, just above the 1% asked,
# though on fresh runs they are {glue:text}`fresh_alarms:.2%`. Alarms come in bursts, and the files hold
# few normal rows, so a burst of two hours is already 1% of them.
#
# Two things in the classic files flatter any method: the rows that are frozen after a shutdown, and
# fault 21, under which one valve is exactly constant. Here is task A without them, and with `unknown`
# on, which counts as wrong.

# %% tags=["hide-input"]
variants = pd.DataFrame(
    {"test": name, "variant": variant, **scores}
    for name in ("classic", "fresh")
    for variant, scores in a[name].items()
).drop(columns="by_fault")
table(variants, rate=".1%", false_alarms=".2%")

# %% [markdown]
# (diagnoser-untaught)=
# ### Each fault left out in turn
#
# We train without any run of one fault, on 40 runs of each other class as in task A, and show the model that
# fault's classic test file. Faults 3, 9 and 15 are too faint to notice without having been taught.

# %% tags=["hide-input"] caption="What the diagnoser calls the rows of a fault that it was never taught. The rest are given to some other fault." alt="A heat map with two rows. The row for unknown is dark for most faults, and the row for normal is pale."
visible = [fault for fault in range(1, 22) if fault not in (3, 9, 15)]
untaught, with_fewer = (
    pd.DataFrame(
        recording.gather(
            tasks.left_out, [{"fault": f, "n_runs": n} for f in visible]
        ),
        visible,
    )
    for n in (40, 8)
)
plots.rate_map(untaught[["unknown", "normal"]], "share of the fault's rows (%)")

# %% tags=["remove-input"]
record(
    unknown=untaught["unknown"].mean(),
    unknown_with_fewer=with_fewer["unknown"].mean(),
    unknown_alarms=untaught["false_alarms"].mean(),
    hardest="faults "
    + ", ".join(map(str, sorted(untaught["unknown"].nsmallest(3).index))),
)

# %% [markdown]
# On average {glue:text}`unknown:.0%` of the rows are called unknown, with
# {glue:text}`unknown_alarms:.2%` false alarms. The hardest are {glue:text}`hardest`. An untaught
# fault can hide in a taught one that disturbs the same part of the plant, or that varies so widely
# that it accepts anything. With 8 training runs in place of 40, the share is
# {glue:text}`unknown_with_fewer:.0%`. So a named fault is no proof that nothing new has happened.
#
# ### A real pump
#
# Without labels there are no classes to switch between, so the diagnoser uses its
# [residual model](residual-model) and only detects. A tag whose level drifts in training, like this
# pump's temperatures, is judged by its changes instead.

# %% tags=["hide-input"]
# SKAB does not ship with the book, so only a recording that is told where it lies can renew it.
renews = {tasks.SKAB_FOLDER, RECORD_INTO} & set(os.environ)
source = recording if renews else Recording("diagnoser", "standard")
if skab_folder:
    counts = skab_counts(Diagnoser(false_alarm_rate=false_alarm_rate), skab_folder)
else:
    counts = pd.DataFrame(source.gather(tasks.task_d, [{}])[0])
    display(source.label())
skab = skab_scores(counts)
table(skab, F1=".3f", false_alarms=".1%")

# %% tags=["remove-input"]
record(
    classic_rate=by_task["A, classic files"]["rate"],
    fresh_rate=by_task["A, fresh runs"]["rate"],
    b_rate=b["rate"],
    c_rate=c["rate"],
    c_easier=pd.Series(c["by_fault"], range(1, 21)).drop([15, 16]).mean(),
    c_alarms=c["false_alarms"],
    skab_f1=skab.at["all", "F1"],
    recorded_label=recording.label(),
    classic_alarms=by_task["A, classic files"]["false_alarms"],
    fresh_alarms=by_task["A, fresh runs"]["false_alarms"],
    skab_alarms=skab.at["all", "false_alarms"],
    profile=profile,
    n_runs=n_runs,
)
expect(
    by_task["A, classic files"]["false_alarms"]
    > 0.01
    > by_task["A, fresh runs"]["false_alarms"],
    "false alarms exceed 1% on the classic files only",
)
expect(
    skab.at["all", "F1"] > 0.78
    and skab.at["all", "false_alarms"] < 0.1355
    and skab["false_alarms"].idxmax() == "other",
    "it is just ahead of the leaderboard, with most false alarms in 'other'",
)

# %% [markdown]
# Its F1 is level with the leaderboard's 0.78, and its false alarms are a little lower:
# {glue:text}`skab_alarms:.1%` against 13.55%. That is still far above the rate that we asked for, and nearly
# all of it comes from the folder `other`. A limit learnt from seven minutes of data cannot know what a real
# machine does in the next twelve. To compute this table yourself, get the `data` folder of
# [SKAB](https://github.com/waico/SKAB), by Katser and Kozitsin, and run
# `tepbook run diagnoser -p skab_folder FOLDER`.
#
# ## When to use it
#
# Use it first whenever your data are time series with a steady sampling period and your faults last
# for more than a few rows. It trains within a minute, and it tells you when it has too little data.
#
# The switching model assumes one normal operating point, around which the plant is roughly linear, and
# the diagnoser leaves it aside where that does not hold. Either model needs a few rows to be sure, so it
# is no replacement for a safety trip. And the false-alarm rate holds only for normal operation of a kind
# that the training data show.
#
# ## Exercises
#
# ```{exercise} The filter by hand
# :label: diagnoser-by-hand
#
# With two classes, {eq}`diagnoser-filter` needs one number: the odds of the fault. Apply it to the
# log-likelihood ratios of fault 3 above, with a chance of $10^{-4}$ of switching either way. When do
# the odds first pass 1?
# ```
#
# ```{solution-start} diagnoser-by-hand
# :class: dropdown
# ```

# %%
switch, odds, history = 1e-4, 0.0, []
for ratio in ratios:
    odds = np.exp(ratio) * (odds + switch) / (1 + odds * switch)
    history.append(odds)

for name, sure in {
    "by hand": np.greater(history, 1),
    "model": probability > 0.5,
}.items():
    print(f"{name}: {(sure.argmax() + 1) / 20:.2f} h")

# %% [markdown]
# The log of the odds climbs by the average ratio in each row, from about $\log 10^{-4}$. So the delay
# is roughly 9 divided by the evidence in a row. The model's time differs a little, since it has other
# faults to rule out and its own chance of switching.
#
# ```{solution-end}
# ```
#
# ```{exercise} Take its memory away
# :label: diagnoser-memory
#
# Pass `groups=` so that a new run starts every ten rows. Which faults suffer?
# ```
#
# ```{solution-start} diagnoser-memory
# :class: dropdown
# ```

# %% caption="Diagnosis rates with the whole past, and with at most ten rows of it." alt="A heat map with two rows. The second is paler throughout, and nearly white for faults 3, 9 and 15."
pieces = {"whole runs": None, "ten rows": np.arange(len(test.X)) // 10}
by_memory = pd.DataFrame(
    {
        name: evaluate_predictions(model.predict(test.X, groups), test).per_fault[
            "diagnosis_rate"
        ]
        for name, groups in pieces.items()
    }
)
plots.rate_map(by_memory)

# %% tags=["remove-input"]
expect(
    by_memory.loc[[3, 9], "ten rows"].max() < 0.3 < by_memory.at[7, "ten rows"],
    "faint faults suffer most",
)

# %% [markdown] assumes="false_alarm_rate n_faults n_runs hours seed"
# All do, because each piece starts out believing in normal operation and needs a few rows to give
# that up. The faint faults 3 and 9 all but vanish: ten rows do not hold enough evidence.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} A fault in name only
# :label: diagnoser-impostor
#
# Label the second half of some normal runs as fault 99. What does the diagnoser make of it?
# ```
#
# ```{solution-start} diagnoser-impostor
# :class: dropdown
# ```

# %%
few = tepbook.simulate([0, 4], n_runs=8, hours=hours / 2, onset=4, seed=seed + 6)
mislabelled = (few.run < 4) & (few.time > hours / 4)
fooled = Diagnoser().fit(few.X, few.y.mask(mislabelled, 99))
print("cannot be told from normal:", fooled.indistinguishable_)
print(f"held-out false alarms: {fooled.false_alarm_rate_:.1%}")

# %% tags=["remove-input"]
expect(fooled.indistinguishable_ == [99], "the diagnoser sees through class 99")

# %% [markdown] assumes="false_alarm_rate n_faults n_runs hours seed"
# It reports the class and never calls it. A classifier that had to choose would split the normal rows
# between the two labels.

# %% [markdown]
# ```{solution-end}
# ```
