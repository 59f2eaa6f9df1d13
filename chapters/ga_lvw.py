# ---
# jupyter:
#   tepbook:
#     profiles:
#       smoke: {rows_per_hour: 5, generations: 3, lvw_subsets: 3, n_seeds: 1}
#       paper: {n_seeds: 5}
#     allowed:
#       rows_per_hour: {enum: [5, 10, 20, 25, 40, 50, 100, 200]}
#       generations: {minimum: 2}
#       scaling: {enum: [training z-score, none, own range, own z-score]}
#       mode: {minimum: 1, maximum: 6}
#       k: {minimum: 1, maximum: 100}
#       lvw_subsets: {minimum: 2}
#       crossover_rate: {minimum: 0, maximum: 1}
#       crossover: {enum: [tails, gene]}
#       seed: {minimum: 0, maximum: 1000000000}
#       n_seeds: {minimum: 1, maximum: 100}
# ---

# %% [markdown]
# # GA-LVW

# %% tags=["parameters", "hide-input"] folded="the parameters"
profile = "standard"
rows_per_hour = 100
generations = 100
scaling = "training z-score"  # or "none", "own range" or "own z-score"
record_true_temperature = False  # True records the reading without its bias
shared_noise = False  # True gives the training and test runs the same noise
mode = 1
k = 5  # neighbours in KNN
bandwidth_is_width = False  # True reads the SVM's 0.01 as a width, not as gamma
lvw_subsets = 100  # that LVW draws in its 100 iterations
crossover_rate = 0.8
crossover = "tails"  # or "gene", as the paper's equation 5 has it
seed = 0
n_seeds = 2

# %% [markdown]
# ## At a glance
#
# A projection such as LDA mixes all variables, and an operator cannot go and look at a mixture. Geng
# Zhiqiang, Li Jun, Cao Yuan and Han Yongming (2022, doi:10.13543/j.bhxbzr.2022.06.012) keep a subset
# of the real sensors instead. The Las Vegas wrapper (LVW, 拉斯维加斯包裹式算法) tries random subsets, and
# their GA-LVW breeds them with a genetic algorithm (GA, 遗传算法). The task is to notice a thermometer
# that reads a tenth of a degree too high.
#
# ```{glue} claims_table
# ```
#
# <!-- recorded -->
#
# The search does improve on blind draws. But the accuracy turns on how the data are scaled, which the
# paper does not say. With scaling that can be done online, all nine methods miss the bias, and a
# regression with a limit set from normal data catches it. These results use the {glue:text}`profile` profile, with
# {glue:text}`n_seeds` seeds. The paper's tables and figures are not available.

# %% tags=["hide-input"] folded="the imports"
from dataclasses import replace

import numpy as np
import pandas as pd
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LinearRegression
from sklearn.naive_bayes import GaussianNB
from tepbook.papers.ga_lvw_trials import as_one, published_trial, sound_trial

import tepbook
from tepbook import plots
from tepbook.book import Ledger, Recording, expect, record, table
from tepbook.methods import GALVW, KNN
from tepbook.papers import ga_lvw as paper

ledger, recording = Ledger(paper.PAPER, globals()), Recording("ga_lvw", profile)
seeds = range(seed, seed + n_seeds)
reading = paper.Reading(
    scaling,
    record_true_temperature,
    shared_noise,
    mode,
    rows_per_hour,
    k,
    bandwidth_is_width,
    lvw_subsets,
    generations,
    crossover_rate,
    crossover,
)
names = tepbook.plant.variable_table()["name"]

# %% [markdown]
# ## The method
#
# A *wrapper* judges a subset $A$ of the features by the very classifier $h$ that will use it. Its
# fitness is the accuracy on rows $V$ that $h$ was not trained on:
#
# $$
# F(A) = \frac{1}{|V|} \sum_{(x, y) \in V} \big[\, h_A(x_A) = y \,\big] .
# $$ (wrapper-fitness)
#
# Forty-one sensors have $2^{41}$ subsets, too many to try. LVW draws them at random, and replaces its
# best so far, $A^*$, when
#
# $$
# F(A) > F(A^*) \quad \text{or} \quad F(A) = F(A^*),\ |A| < |A^*| .
# $$ (lvw-rule)
#
# Each draw ignores all that the earlier ones showed. GA-LVW writes a subset as a string of 41 bits
# and keeps a population of ten. Each generation comes from the last in three steps:
#
# 1. **Selection** (选择). Of two strings drawn at random, the fitter becomes a parent.
# 2. **Crossover** (交叉). Two parents swap their tails: `111|11` and `000|00` give `111|00` and `000|11`.
# 3. **Mutation** (变异). With probability 0.1, one bit of a child flips.

# %% tags=["remove-input"] caption="GA-LVW. The loop runs for a fixed number of generations, and the best subset ever seen is kept." alt="A flow chart. Random subsets are scored by a classifier and the best is kept. Selection, crossover and mutation make the next subsets, which are scored in turn."
plots.flow_chart(
    {
        "Judge": [
            "Ten subsets,\nrandom at first",
            "Fit and score\neach",
            "Keep the\nbest so far",
        ],
        "Breed": ["Selection", "Crossover", "Mutation: the\nnext ten subsets"],
    },
    links=[("Fit and score\neach", "Selection")],
)

# %% [markdown]
# | Symbol | Meaning | In `LVW` and `GALVW` |
# |---|---|---|
# | $h$ | the classifier | `estimator` |
# | $V$ | the validation rows | `cv`: by default, folds of the training rows |
# | $A^*$, $F(A^*)$ | the result | `support_`, `best_score_` |
# | | iterations, population | `n_iter`, `population` |
# | | the paper's outlook: elitism, restarts | `elitism`, `restart_after` |
#
# ## The experiment as published
#
# ### A thermometer that lies

# %% tags=["remove-input"] caption="The plant. The fault is in the reactor's temperature loop, which works the reactor's cooling water." alt="A flowsheet of the reactor, condenser, separator, compressor and stripper, with the streams between them."
plots.flowsheet()

# %% tags=["remove-input"] caption="The biased loop. The controller sees only the reading, so it cools the reactor until the reading is right again." alt="A block diagram of set-point, controller, valve, reactor and thermometer, with a bias added to the reading that is fed back."
plots.biased_loop()

# %% [markdown]
# Runs last 50 hours under Ricker's controller, and from 20 hours a constant $b$ is added to the
# reading. The paper trains on $b$ = 1 °C, and tests on 0.1 and 0.05 °C.

# %% caption="The three runs. The biased reading returns to its set-point at once. What lasts is the effect of a cooler reactor on the rest of the plant, and at the test biases that is hard to see in any one variable." alt="Time series of three variables for three biases. Only the largest bias shows a visible change after 20 hours."
biases = [1, 0.1, 0.05]
runs = tepbook.Runs.concat(reading.run(bias, seed) for bias in biases)
plots.traces(
    runs,
    ["xmeas_9", "xmeas_21", "xmeas_10"],
    names={run: f"b = {bias}" for run, bias in enumerate(biases)},
)

# %% [markdown]
# ### One search
#
# The paper lets the fitness be the accuracy *on the test set*. Our selectors never do that by
# themselves, so we must ask for it: one split, which trains on the first run and validates on the second.

# %%
train, test = reading.data(1, seed), reading.data(0.1, seed)
both_runs = as_one(train, test)
on_the_test_run = [np.array_split(np.arange(len(both_runs[1])), 2)]

search = GALVW(
    KNN(n_neighbors=k), n_iter=generations, cv=on_the_test_run, random_state=seed
)
search.fit(*both_runs)
print(f"{search.support_.sum()} features, accuracy {search.best_score_:.1%}")
draws = search.history_
print(f"{draws['fits'].max()} distinct subsets in {len(draws)} draws")

# %% [markdown]
# The population soon becomes copies of one string, so most draws are repeats. The selector remembers
# their scores and fits no subset twice.
#
# ### Nine methods
#
# Three classifiers, the SVM, k nearest neighbours (KNN, K 最近邻) and naive Bayes (NB, 朴素贝叶斯), each
# run with all features, with LVW and with GA-LVW.

# %%
calls = paper.calls(reading, seeds)
published = paper.tabulate(calls, recording.compute(published_trial, calls))

accuracy = paper.by_method(published, "accuracy")
table(accuracy, **dict.fromkeys(accuracy, ".1%"))

# %% tags=["hide-input"] caption="The best accuracy in each iteration, averaged over the seeds." alt="Six panels of accuracy against iteration for LVW and GA-LVW. All the curves stay near 40%."
plots.convergence(published, "by_iteration", "iteration")

# %% tags=["remove-input"]
ledger.add_all(paper.findings(published))
expect(
    published["accuracy"].groupby(["bias", "classifier", "selector"]).mean().max()
    < 0.6,
    "no method beats always answering fault",
)

# %% [markdown]
# Forty percent of a run is normal, so these classifiers answer "normal" nearly always. Answering
# "fault" would score 60%. The reason is simple: a classifier that learns $b = 0$ against $b = 1$ puts its
# border near $b = 0.5$, and a bias of 0.1 lies well on the normal side. No choice of sensors moves it far.
#
# ## What the paper leaves open
#
# ### Scaling decides everything
#
# The text does not mention scaling, but distances between raw readings are ruled by whichever has the
# largest unit. We declare z-scores from the training run, because that is the usual choice and can be
# applied online. A common shortcut is to scale each file *by its own* range or statistics. The searches
# in this section take some twenty minutes, so they are recorded.

# %%
base = reading if profile == "paper" else paper.declared_reading()


def recorded(changes, n_seeds, **grid):
    calls = paper.calls(replace(base, **changes), range(n_seeds), **grid)
    return paper.tabulate(calls, recording.gather(published_trial, calls))


seeds_by_scaling = {
    "training z-score": 5,
    "none": 1,
    "own range": 5,
    "own z-score": 2,
}
scalings = {s: recorded({"scaling": s}, n) for s, n in seeds_by_scaling.items()}
by_scaling = pd.DataFrame(
    {s: paper.by_method(t, "accuracy")["b = 0.1"] for s, t in scalings.items()}
)
table(by_scaling, **dict.fromkeys(by_scaling, ".1%"))

# %% tags=["remove-input"]
own_range = scalings["own range"]
for name in ("none", "own range", "own z-score"):
    ledger.add_all(
        paper.findings(scalings[name]), reading=f"scaling: {name}", recorded=True
    )
expect(
    np.mean(by_scaling["own range"].to_dict()["KNN", "none"]) > 0.75,
    "scaling by the run's own range makes plain KNN accurate",
)
ledger.readings("accuracy", "ordering")

# %% [markdown]
# The first table is for $b$ = 0.1. Scaled by its own range, a test run's small step is stretched to
# the size of the training run's large one, and plain KNN suddenly works. But that range is known only
# when the run is over, so no plant can do this. No reading gives the paper's pair of numbers, which
# lie between those of the honest scalings and those of the shortcuts. Since the shortcut gives the
# search something to find, we study the search there.
#
# ### Does breeding beat drawing?

# %% tags=["hide-input"] caption="As the paper plots it: the best accuracy in each iteration, with each run scaled by its own range. Means of five seeds." alt="Six panels. The LVW curves jump about at one level, and the GA-LVW curves climb above them."
plots.convergence(own_range, "by_iteration", "iteration")

# %% [markdown]
# This comparison is unfair twice over. An iteration is one subset for LVW and ten for GA-LVW, and
# LVW's curve shows every draw, although it keeps only its best. Here both get the same number of fits.

# %% tags=["hide-input"] caption="The best accuracy so far, against the number of distinct subsets fitted." alt="Six panels of rising staircases. GA-LVW and LVW are much closer than before."
plots.convergence(own_range, "by_fit", "subsets fitted")

# %% tags=["remove-input"]
searched = own_range.dropna(subset="by_fit")
after_100 = (
    searched["by_fit"].map(lambda best: best[:100][-1]).groupby("selector").mean()
)
optimism = searched["accuracy"] - searched["fresh_accuracy"]
kept = searched["n_features"].groupby("selector").mean()
record(
    lead=100 * (after_100["GA-LVW"] - after_100["LVW"]),
    optimism=100 * optimism.xs("GA-LVW", level="selector").mean(),
    ga_features=kept["GA-LVW"],
    lvw_features=kept["LVW"],
)
expect(after_100.idxmax() == "GA-LVW", "GA-LVW leads at equal numbers of fits")
expect(optimism.mean() > 0.01, "selecting on the test run flatters")

# %% [markdown]
# After 100 fits, GA-LVW leads by {glue:text}`lead:.1f` points on average. Breeding does help.
#
# ### What selecting on the test run costs
#
# The best of a hundred subsets is partly the luckiest. A fresh run with the same bias does not share
# that luck.

# %%
luck = own_range.groupby(["classifier", "selector"], sort=False)[
    ["accuracy", "fresh_accuracy", "n_features"]
].mean()
table(luck, accuracy=".1%", fresh_accuracy=".1%", n_features=".1f")

# %% [markdown]
# GA-LVW's subsets lose {glue:text}`optimism:.1f` points on a fresh run, averaged over both biases. They
# hold {glue:text}`ga_features:.1f` features and LVW's {glue:text}`lvw_features:.1f`: both stay near the
# half of 41 that they started with, since size only breaks ties.
#
# ### Which sensors?
#
# The paper points operators to the sensors that all three classifiers kept. These are ours, by seed.

# %%
shared = paper.shared_features(own_range).loc[0.1]
listed = shared.map(lambda kept: "; ".join(names[f"xmeas_{n}"] for n in sorted(kept)))
table(listed.to_frame("kept by all three classifiers at b = 0.1"))

# %% tags=["hide-input"] caption="How often GA-LVW kept each measurement, over three classifiers and five seeds. Chance keeps it half of the time." alt="Horizontal bars for 41 measurements at two biases. They scatter around one half, and none reaches one."
chosen = own_range["features"].xs("GA-LVW", level="selector")
plots.feature_stability(chosen)

# %% tags=["remove-input"]
expect(
    chosen.explode().value_counts().max() < len(chosen), "no sensor is always kept"
)
expect(
    shared.map(frozenset).nunique() == len(shared), "every seed gives another list"
)

# %% [markdown]
# Every seed gives another list. Three random halves of 41 sensors share five by chance alone, so one
# such list says little. No sensor is kept every time: so many of them feel the bias that the search
# can take its pick.
#
# ### The other choices
#
# | Choice | Parameter | Our reading, and why |
# |---|---|---|
# | The recorded temperature | `record_true_temperature` | The biased one: no plant knows the other |
# | Noise | `shared_noise` | Separate for each run |
# | Mode, neighbours | `mode`, `k` | 1 and 5, the usual defaults |
# | The SVM's "bandwidth" of 0.01 | `bandwidth_is_width` | gamma: so small a width makes the kernel zero |
# | LVW's 100 iterations | `lvw_subsets` | 100 subsets, as its algorithm is written |
# | Crossover | `crossover`, `crossover_rate` | Tails, as in the prose; a customary 0.8 |
#
# We change one at a time, at $b$ = 0.1 with three seeds, and also try the paper's outlook.

# %% tags=["hide-input"]
variants = {
    "as declared": ({}, "KNN", "GA-LVW"),
    "true temperature": ({"record_true_temperature": True}, "KNN", "GA-LVW"),
    "shared noise": ({"shared_noise": True}, "KNN", "GA-LVW"),
    "mode 3": ({"mode": 3}, "KNN", "GA-LVW"),
    "one neighbour": ({"k": 1}, "KNN", "GA-LVW"),
    "one gene crosses": ({"crossover": "gene"}, "KNN", "GA-LVW"),
    "crossover rate 0.4": ({"crossover_rate": 0.4}, "KNN", "GA-LVW"),
    "elitism": ({"elitism": 1}, "KNN", "GA-LVW"),
    "elitism and restarts": ({"elitism": 1, "restart_after": 25}, "KNN", "GA-LVW"),
    "1,000 subsets": ({"lvw_subsets": 1000}, "NB", "LVW"),
    "100 subsets": ({}, "NB", "LVW"),
    "bandwidth as a width": ({"bandwidth_is_width": True}, "SVM", "none"),
}
outcomes = pd.DataFrame().rename_axis("accuracy")
for name, (change, classifier, selector) in variants.items():
    outcomes.loc[name, "method"] = f"{selector} + {classifier}".removeprefix(
        "none + "
    )
    grid = {"classifiers": [classifier], "selectors": [selector], "biases": [0.1]}
    for scale in ("training z-score", "own range"):
        trials = recorded(change | {"scaling": scale}, 3, **grid)
        outcomes.loc[name, scale] = trials["accuracy"].mean()
table(outcomes, **{"training z-score": ".1%", "own range": ".1%"})

# %% tags=["remove-input"]
expect(
    outcomes["training z-score"].max() < 0.75,
    "no other choice brings the declared scaling near the paper's accuracy",
)
recording.label()

# %% [markdown]
# None of them brings the declared scaling near the paper's accuracy.
#
# ## Under the sound protocol
#
# Now there are two training runs. The selectors validate on one of them, and each test run is scored once.

# %%
calls = paper.calls(reading, seeds, biases=())
sound = paper.tabulate(calls, recording.compute(sound_trial, calls))
accuracy = paper.by_method(sound, "accuracy")
table(accuracy, **dict.fromkeys(accuracy, ".1%"))

# %% tags=["remove-input"]
ledger.add_all(paper.findings(sound), sound=True)
expect(sound["accuracy"].max() < 0.6, "every method loses to always answering fault")

# %% [markdown]
# Every method loses to the trivial baseline, which always answers "fault". On the training runs the
# bias is so plain that almost any subset is perfect, and the search has nothing to go by.
#
# ### What does catch a small bias
#
# A classifier's border lies half-way to the *training* bias, where it should lie just beyond normal
# operation. It also judges single rows, though a bias persists and
# noise averages out. So we regress $b$ on the sensors, average that estimate over the last hour, and
# set the limit on a separate normal run. Nothing here looks ahead or at a test run.

# %% caption="The estimated bias, averaged over the past hour, in the two test runs." alt="Two noisy lines that step up at 20 hours and then stay above a dashed alarm limit."
online = replace(reading, scaling="training z-score")


def estimates(seed, hours=1):
    """The running estimate of b in each test run, and its alarm limit."""
    regression = LinearRegression().fit(*online.data(1, seed))

    def running(bias):
        estimate = pd.Series(regression.predict(online.data(bias, seed)[0]))
        estimate.index = (estimate.index + 1) / rows_per_hour
        return estimate.rolling(max(round(hours * rows_per_hour), 1)).mean()

    signals = pd.DataFrame({f"b = {bias}": running(bias) for bias in biases[1:]})
    return signals, running(0).quantile(0.99)


signals, limit = estimates(seed)
plots.alarm_signals(signals, {"alarm limit": limit}, onset=20)


# %%
def accuracy_of(signals, limit):
    return (signals > limit).eq(signals.index > 20, axis=0).mean()


caught = pd.DataFrame([accuracy_of(*estimates(seed)) for seed in seeds])
table(pd.DataFrame([caught.to_dict("list")]), **dict.fromkeys(caught, ".1%"))

# %% tags=["remove-input"]
expect(
    (caught.mean() > paper.PAPER.claims["accuracy"].reported).all(),
    "the moving average beats the paper's accuracy at both biases",
)

# %% [markdown]
# That beats the paper's best at both biases, with all 41 sensors and no search.
#
# ## When to use it
#
# Use a wrapper when you need a short list of real sensors, when the classifier is quick to fit, and
# when you have validation runs that resemble what you will meet. Turn on `elitism`, repeat the search
# with several seeds, and report the accuracy on runs that the search never saw. For a fault smaller
# than any in your history, use a monitor with a limit set from normal data.
#
# ## Exercises
#
# ```{exercise} Find the planted features
# :label: ga-planted
#
# Make 20 features of noise, and shift three of them in the faulty class. Does GA-LVW find the three?
# Does it drop the rest?
# ```
#
# ```{solution-start} ga-planted
# :class: dropdown
# ```

# %%
random = np.random.default_rng(seed)
y = np.arange(600) % 2
X = random.normal(size=(600, 20))
X[:, [2, 7, 11]] += y[:, np.newaxis]
planted = GALVW(GaussianNB(), n_iter=generations, elitism=1, random_state=seed).fit(
    X, y
)
print("kept:", planted.get_support(indices=True))

# %% tags=["remove-input"]
expect(
    planted.support_[[2, 7, 11]].all() and planted.support_.sum() > 3,
    "the search keeps the three and some noise",
)

# %% [markdown]
# It finds them, and keeps some noise as well: any column that happens to put one more validation row
# right raises the fitness. Being selected is weak evidence that a sensor matters.
#
# ```{solution-end}
# ```
#
# ```{exercise} Where is the border?
# :label: ga-border
#
# Train LDA on $b$ = 1. For which test bias does it call half of the biased rows faulty?
# ```
#
# ```{solution-start} ga-border
# :class: dropdown
# ```

# %% caption="The share of biased rows that a classifier trained on b = 1 calls faulty." alt="A curve that stays at zero for small biases and rises to one around a bias of one half."
lda = LinearDiscriminantAnalysis().fit(*online.data(1, seed))
detected = {}
for tenths in range(1, 10):
    X, y = online.data(tenths / 10, seed)
    detected[tenths] = lda.predict(X[y == 1]).mean()
detected = pd.DataFrame({"LDA": detected}).rename_axis("bias (tenths of a °C)")
plots.curves(detected, "biased rows detected")

# %% [markdown]
# Near half of the training bias. A classifier learns to tell its classes apart, not to notice the
# first departure from one of them.
#
# ```{solution-end}
# ```
#
# ```{exercise} How long an average?
# :label: ga-window
#
# Vary the length of the moving average from one row to eight hours. Why is longer not always better?
# ```
#
# ```{solution-start} ga-window
# :class: dropdown
# ```

# %%
by_hours = {
    hours: accuracy_of(*estimates(seed, hours)) for hours in (0, 0.2, 1, 4, 8)
}
by_hours = pd.DataFrame(by_hours).T.rename_axis("hours averaged")
table(by_hours, **dict.fromkeys(by_hours, ".1%"))

# %% [markdown]
# Even single rows do well, so the limit was the main thing. A short average helps with the smaller
# bias. With a long one the estimate needs part of a window to cross the limit. And the
# limit rests on fewer independent values, so it grows less reliable.
#
# ```{solution-end}
# ```

# %% tags=["remove-input"]
record(profile=profile, n_seeds=n_seeds)
ledger.observe("readings", both_runs[0])
ledger.close()
