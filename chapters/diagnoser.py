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
# The five papers diagnose each *row* of data (the values of all variables at one moment) without
# looking at the rows before it. But a fault lasts for hours, and often the first thing that it
# changes is how one row follows from the last. The `Diagnoser` uses both of these facts. For each
# class, that is, for normal operation and for each fault, a vector autoregression (VAR, 向量自回归)
# forecasts the next row from the last few. A hidden Markov model (HMM, 隐马尔可夫模型) then keeps a
# running score of which class has been forecasting best.
#
# Together these two parts form the diagnoser's *switching model*, which can find very faint faults
# in a steady plant. The diagnoser has a second model for plants that drift or have several
# operating modes, and [the next chapter](real_plants) explains that one. You choose the
# *false-alarm rate*, which is the share of normal rows that may raise an alarm. The diagnoser holds
# out some of its training runs, and uses them to choose between its models and to set its alarm
# limits. Its other constants are fixed in the code.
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
# The score in tasks A to C is the mean diagnosis rate. Those tasks use the default settings with
# two exceptions. The answer *unknown* is turned off (`open_set=False`), so that every row is given
# one of the taught classes. And task B has no normal class (`normal=None`). Task D uses the default
# settings unchanged. Each task was run with one set of training data, so the scores are not means
# over seeds. The section on [the benchmarks](diagnoser-benchmarks) describes the tasks, and also
# gives task A with *unknown* turned on. The smaller examples on this page are computed under the
# {glue:text}`profile` profile.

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
# Start with a plant that has only one variable. In normal operation, its next value is 0.8 times
# its last value, plus noise with a standard deviation of 1. A certain fault adds 0.5 to each new
# value. Suppose that the last value was 1.0 and the new one is 1.4.
#
# | Class | Forecast | Error $e$ | Evidence $-e^2/2$ |
# |---|---|---|---|
# | Normal | $0.8 \times 1.0 = 0.8$ | 0.6 | −0.180 |
# | Fault | $0.8 \times 1.0 + 0.5 = 1.3$ | 0.1 | −0.005 |
#
# The last column is the logarithm of the Gaussian density of the error, without a constant that
# both classes share. The fault leads by 0.175, so this row is $\exp(0.175) = 1.19$ times as likely
# under the fault as under normal operation.
#
# The real model does the same with all the variables at once. Under class $k$, the row $x_t$ at
# time $t$ is a linear function of the $p$ rows before it, plus a Gaussian error with covariance
# $\Sigma_k$:
#
# $$
# \begin{gathered}
# x_t = c_k + \sum_{j=1}^{p} A_{kj}\, x_{t-j} + e_{kt} ,
# \\ e_{kt} \sim \mathcal N(0, \Sigma_k) .
# \end{gathered}
# $$ (diagnoser-var)
#
# The error $e_{kt}$ is called the *innovation* (新息), because it is the part of the row that is new.
# The forecast accounts for the plant's slow swings, so a small change is easier to see in the
# innovation than in the row itself. A step fault changes the constant $c_k$, a random variation
# increases $\Sigma_k$, and a sticking valve changes the coefficients $A_{kj}$. The evidence that a
# row gives for class $k$ is its *log-likelihood*,
#
# $$
# \ell_{kt} = -\tfrac12\, e_{kt}^\top \Sigma_k^{-1} e_{kt} - \tfrac12 \log \det \Sigma_k .
# $$ (diagnoser-likelihood)
#
# For very large innovations, the code lets the first term grow only logarithmically. Otherwise a
# single extreme reading could decide the diagnosis.
#
# With 52 variables and four earlier rows, {eq}`diagnoser-var` has over ten thousand coefficients
# for each class. If we estimated them all separately, their errors would be larger than the effect
# of a faint fault. But a fault leaves most of the plant as it was. So the model of each fault
# starts as a copy of the normal model, and it is changed only in the few directions where the
# difference is too large to be chance. A fault that comes in pulses gets up to three such models,
# one for each kind of behaviour, or *regime*. A fault that ends in a shutdown gets one more.
#
# ### Adding up the evidence
#
# One row that is 1.19 times as likely under the fault proves very little. But the evidence of
# successive rows multiplies. Suppose that the odds of the fault start at 1 to 1,000. After 40 such
# rows they have grown by a factor of $\exp(40 \times 0.175) \approx 1{,}100$, so they are about
# even. After 60 rows they are about 36 to 1 in favour of the fault.
#
# The diagnoser does this for all classes at once, and it also allows for the class to change at any
# row. Let $b_{kt}$ be the probability of class $k$ after row $t$, and let $T_{ik}$ be the small
# chance that the plant passes from class $i$ to class $k$ between two rows. Bayes' rule then gives
# the *forward filter*,
#
# $$
# b_{kt} \;\propto\; \exp(w\, \ell_{kt}) \sum_i b_{i,t-1}\, T_{ik} .
# $$ (diagnoser-filter)
#
# The sign $\propto$ means that the results are scaled to add up to one. The filter uses only the
# present row and earlier ones, so it can run while the plant runs. The weight $w \le 1$ reduces the
# evidence, because the forecasting models are not exact. The chance of entering each fault is set
# on held-out runs, so that the false alarms stay within the rate that you asked for. The faults
# that are slowest to show are allowed the largest share of those false alarms, which lets the
# filter name them sooner.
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
# We train on {glue:text}`n_runs` simulated runs of each class. If the plant shuts down during a
# run, the readings keep their last values, as they do in the classic files. We ask for the
# switching model by name, so that we can look inside it afterwards.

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
# The first line is the model's own estimate of how well it will do, measured on the data that it
# held out. The second line lists any classes that it cannot tell from normal operation, because
# their own rows give hardly more evidence for them than normal rows do. The model never gives such
# a class as its answer, since that would only cause false alarms.
#
# ### Faint evidence adds up
#
# Fault 3 is a step in the temperature of the D feed. Its effect is so small that no method in this
# book finds it from a single row. The figure shows the evidence of each row, and the probability
# that the filter builds from it.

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
# Of the faulty rows, {glue:text}`wrong_way:.0%` look more like normal operation than like the
# fault. A classifier that sees only one row at a time must get many of these rows wrong, however
# complex it is.
#
# ### Row by row, with reasons
#
# In a running plant the rows arrive one at a time. A `stream` accepts them in that way, and gives
# the same answers, or *calls*, as `predict`. With each alarm it also lists the *tags* (the names of
# variables) that the named fault explains better than normal operation does.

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
# Fault 4 is a step in the temperature of the reactor's cooling water, and it starts after hour 8.
# The first calls may be unknown (−1), or they may be fault 11, which is a random variation of the
# same temperature. The two faults can be told apart only when the step has lasted for a few rows.
# The first tag in the list is `xmv_10`, the cooling water valve, which opens to make up for the
# warmer water.

# %% [markdown]
# ### When sensors fail
#
# The diagnoser does not replace a missing value with a guess. It evaluates
# {eq}`diagnoser-likelihood` for the values that are present, which can be done exactly for a
# Gaussian model. A row that lacks more than half of its values is marked *not judged*. Here we
# remove some values from new test runs.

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
# The diagnosis rate hardly changes when these values are missing.

# %% [markdown]
# [The next chapter](real_plants) also tries readings that are present but wrong, such as those of a
# sensor that is stuck at one value.
#
# ### A fault that it was never taught
#
# In {eq}`diagnoser-filter` some class always has the highest probability, even when the true fault
# was not in the training data. So the diagnoser checks that the winning class really fits. If it
# does, the innovations of each variable average zero, are unrelated from one row to the next, and
# have the expected size. The variable itself also stays in the range, and changes at the speed,
# that were seen in training. The diagnoser keeps a running average of each of these quantities.
# When one of them leaves the range that it had on the held-out runs, the call is *unknown*.
#
# ### A fault that ends, or gives way to another
#
# The filter adds up evidence from the whole past of a run. So we should check how quickly it
# changes its call when a fault ends, or when another fault takes its place.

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
# In the last two runs the reactor's thermometer has a constant error, or *bias*, which is not one
# of the taught faults. Both runs are called unknown. The run with the larger bias is called so
# until the bias shuts the plant down. The diagnoser does not recognise every new fault as new, as
# [a test below](diagnoser-untaught) shows.

# %% [markdown]
# Now we measure the delay for every fault except 6 and 18, which shut the plant down. The delay is
# the time from a change until the first of 20 right calls in a row. In half of the runs the fault
# ends. In the other half it is replaced by the next fault in the list.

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
# The median delay is {glue:text}`to_begin:.1f` h when a fault begins, and {glue:text}`to_end:.1f` h
# when it ends. The end takes longer because the true label returns to normal as soon as the fault
# is switched off, but the plant does not. It swings back through states that appear in no training
# run. So expect an alarm to last longer than its cause. If that matters to you, include runs in
# which faults end in the training data.

# %% [markdown]
# (diagnoser-benchmarks)=
# ## The benchmarks
#
# The *diagnosis rate* of a fault is the share of its rows that are given the right fault, and we
# report the mean over the faults. The *false alarms* are the share of all normal rows that get any
# call other than normal. In tasks A to C the answer *unknown* is turned off, because the published
# methods that we compare with have no such answer. Task D uses the Skoltech Anomaly Benchmark
# (SKAB). It is scored by F1, a number between 0 and 1 that is high only if few faulty rows are
# missed and few alarms are false.
#
# | Task | Learns from | Is tested on |
# |---|---|---|
# | A | 40 simulated runs of each class | The classic test files, and 10 fresh runs of each class |
# | B | The faulty rows of the classic training files: one short run of each fault | The faulty rows of the test files |
# | C | Wu and Zhao's (2018) protocol: Ricker's controller, 8 runs of each of 20 faults | 8 more of each |
# | D | The first 400 rows of each of SKAB's 34 recordings of a real pump, without labels | The rest of each |
#
# We developed the method on simulated runs with other seeds, and on SKAB's `valve1` folder. But we
# also scored the tests more than once: tasks A and C with five versions of the method, task B with
# six, and task D with nine. Several weak scores made us go back and change the method. Among them
# were a rate of 87.2% on task B, a share of 72% called unknown in the test of untaught faults
# below, 4.1% false alarms in an earlier version of [the contest](head_to_head), and 18% false
# alarms on SKAB. We worked out each change on the development runs. Even so, the tests have
# influenced the design, and their scores may be a little better than they would be on entirely new
# data.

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
# In task A the false alarms on the classic files are {glue:text}`classic_alarms:.2%`, which is just
# above the 1% that we asked for. On fresh runs they are {glue:text}`fresh_alarms:.2%`. The rate on
# the classic files is less certain, because false alarms come in bursts and those files hold few
# normal rows. A single burst of two hours is already 1% of them.
#
# Two things in the classic files are too easy for any method. After a shutdown the readings stay
# frozen, and under fault 21 one valve is exactly constant. The table gives task A without those
# rows. It also gives task A with *unknown* turned on, which is the default. An unknown call then
# counts as a wrong one.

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
# How often does the diagnoser notice that a fault is new? We leave one fault out of the training
# data of task A, which has 40 runs of each class. Then we show the model that fault's classic test
# file, with *unknown* turned on. We repeat this for every fault except 3, 9 and 15, which are too
# faint to be noticed by a model that was not taught them.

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
# On average {glue:text}`unknown:.0%` of the new fault's rows are called unknown, with
# {glue:text}`unknown_alarms:.2%` false alarms. With 8 training runs of each class in place of 40,
# the share is {glue:text}`unknown_with_fewer:.0%`. The hardest to recognise as new are
# {glue:text}`hardest`. A new fault may be given the name of a taught fault that disturbs the same
# part of the plant, or of one whose readings vary so widely that almost any row fits it. So when
# the diagnoser names a fault, it is still possible that something new has happened.
#
# ### A real pump
#
# In task D the training rows have no labels, so there are no classes to switch between. The
# diagnoser then uses its [residual model](residual-model), and it only detects faults without
# naming them. Some variables, such as this pump's temperatures, drift even in the training rows.
# The diagnoser judges such a variable by how it changes, and not by its level.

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
# The diagnoser's F1 is about the same as the 0.78 on SKAB's leaderboard, and its false alarms are a
# little lower: {glue:text}`skab_alarms:.1%` against 13.55%. That is still far above the rate that
# we asked for, and nearly all of these false alarms come from the folder `other`. Each limit is
# learnt from only seven minutes of data, which is too little to show all that a real machine may do
# in the next twelve. To compute this table yourself, get the `data` folder of
# [SKAB](https://github.com/waico/SKAB), by Katser and Kozitsin, and run `tepbook run diagnoser -p
# skab_folder FOLDER`.
#
# ## When to use it
#
# Try the diagnoser first whenever your data are sampled at regular times and your faults last for
# more than a few rows. It trains within a minute, and it tells you when it has too little data.
#
# The switching model assumes that the plant has one normal operating point, and that it behaves
# roughly linearly around that point. Where this does not hold, the diagnoser uses its other model.
# Both models need a few rows before they are sure, so the diagnoser cannot replace a safety system
# that shuts the plant down at once. And the false-alarm rate holds only for the kinds of normal
# operation that appear in the training data.
#
# ## Exercises
#
# ```{exercise} The filter by hand
# :label: diagnoser-by-hand
#
# With only two classes, {eq}`diagnoser-filter` needs to keep just one number, the odds of the
# fault. The variable `ratios` holds the evidence for fault 3 in the figure above: for each row, the
# log-likelihood of the fault minus that of normal operation. Apply the filter to it, with a chance
# of $10^{-4}$ of switching in either direction. When do the odds first rise above 1?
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
# The logarithm of the odds starts near $\log 10^{-4} \approx -9$, and each faulty row adds its
# evidence. So the delay, counted in rows, is roughly 9 divided by the average evidence in a row.
# The model's time is a little different, because it must also rule out the other faults, and it has
# its own chance of switching.
#
# ```{solution-end}
# ```
#
# ```{exercise} Take its memory away
# :label: diagnoser-memory
#
# The filter starts afresh with each run. Pass `groups=` to `predict` so that a new run starts every
# ten rows. Which faults are now diagnosed less well?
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
# All of them are, because at the start of each piece the filter assumes normal operation, and it
# needs a few rows to change its call. The faint faults 3 and 9 are mostly missed, since ten rows do
# not hold enough evidence for them.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} A fault in name only
# :label: diagnoser-impostor
#
# Label the second half of some normal runs as fault 99, although nothing is wrong in them. What
# does the diagnoser do with this class?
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
# It reports that class 99 cannot be told from normal operation, and it never gives that class as
# its answer. An ordinary classifier would divide the normal rows between the two labels, and so
# raise many false alarms.

# %% [markdown]
# ```{solution-end}
# ```
