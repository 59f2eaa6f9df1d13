# ---
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
#   tepbook:
#     result: {name: searched_accuracy, label: accuracy of GA-LVW at b = 0.1, format: ".1%"}
#     profiles:
#       smoke: {rows_per_hour: 5, generations: 3, lvw_subsets: 3, sound_seeds: 1}
#       paper: {n_seeds: 5, sound_seeds: 5}
#     allowed:
#       rows_per_hour: {enum: [5, 10, 20, 25, 40, 50, 100, 200]}
#       generations: {minimum: 2}
#       scaling: {enum: [training z-score, none, own range, own z-score]}
#       mode: {minimum: 1, maximum: 6}
#       k: {minimum: 1, maximum: 100}
#       lvw_subsets: {minimum: 2}
#       crossover_rate: {minimum: 0, maximum: 1}
#       crossover: {enum: [tails, gene]}
#       elitism: {minimum: 0, maximum: 9}
#       restart_after: {minimum: 0}
#       seed: {minimum: 0, maximum: 1000000000}
#       n_seeds: {minimum: 1, maximum: 100}
#       sound_seeds: {minimum: 1, maximum: 100}
# ---

# %% [markdown]
# # GA-LVW

# %% tags=["parameters", "hide-input"] folded="the parameters"
profile = "standard"
rows_per_hour = 100
generations = 100
scaling = "none"  # or "training z-score", "own range" or "own z-score"
background = True  # disturbance 8 acts in every run, as in Ricker's model
shared_noise = True  # the training and the test runs have one seed
record_true_temperature = False  # True records the reading without its bias
mode = 1
k = 5  # neighbours in KNN
bandwidth_is_width = False  # True reads the SVM's 0.01 as a width, not as gamma
lvw_subsets = 100  # that LVW draws in its 100 iterations
crossover_rate = 0.8
crossover = "tails"  # or "gene", as the paper's equation 5 has it
elitism = 0  # the best subsets that pass to the next generation unchanged
restart_after = 0  # generations without progress before a restart; 0 is never
seed = 0
n_seeds = 1  # that this run computes as published
sound_seeds = 2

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

# %% [markdown] assumes="defaults"
# The paper's order of the methods comes back: breeding subsets beats drawing them, which beats
# keeping every sensor. But under the reading that we think most likely, the accuracy has little to
# do with the thermometer. The runs share a seed, so the classifier can tell the *time*, and it
# scores {glue:text}`without_bias:.0%` on a run that has no bias at all. The verdicts rest on
# recorded searches with five seeds.

# %% [markdown]
# The paper's tables and figures are not available.

# %% tags=["hide-input"] folded="the imports"
from dataclasses import replace

import numpy as np
import pandas as pd
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LinearRegression
from sklearn.naive_bayes import GaussianNB

import tepbook
from tepbook import plots
from tepbook.book import Ledger, Recording, SpecificationCurve, expect, record, table
from tepbook.methods import GALVW, KNN
from tepbook.papers import ga_lvw as paper
from tepbook.papers import tabulate

ledger, recording = Ledger(paper.PAPER, globals()), Recording("ga_lvw", profile)
curve = SpecificationCurve(paper, recording, globals())
reading = paper.Reading.of(globals())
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

# %% [markdown] assumes="background shared_noise"
# The authors used Ricker's Simulink model. As it is distributed, that model has a fixed seed and has
# disturbance 8 switched on, which makes the feed's composition wander. The text mentions changing
# neither, so we keep both.

# %% assumes="defaults" caption="The three runs. They follow the same wandering feed, so they lie almost on top of each other. The biased reading returns to its set-point at once, and what lasts is the small effect of a cooler reactor on the rest of the plant." alt="Time series of three variables for three biases. The curves nearly coincide, and only the largest bias parts from the others after 20 hours."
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
both_runs = paper.as_one(train, test)
on_the_test_run = [np.array_split(np.arange(len(both_runs[1])), 2)]

search = GALVW(
    KNN(n_neighbors=k), n_iter=generations, cv=on_the_test_run, random_state=seed
)
search.fit(*both_runs)
print(f"{search.support_.sum()} features, accuracy {search.best_score_:.1%}")
draws = search.history_
print(f"{draws['fits'].max()} distinct subsets in {len(draws)} draws")

# %% [markdown] assumes="defaults"
# The population soon becomes copies of one string, so most draws are repeats. The selector remembers
# their scores and fits no subset twice.

# %% [markdown]
# ### With and without a search
#
# Now we run k nearest neighbours (KNN, K 最近邻) three times at each bias: with all features, with
# LVW's subset and with GA-LVW's.

# %%
plan = paper.plan(globals(), range(seed, seed + n_seeds), paper.CURVE)
now = tabulate(plan, recording.compute(paper.trial, [call for _, call in plan]))
ledger.add_all(paper.findings(now))

accuracy = paper.by_method(now, "accuracy")
record(searched_accuracy=np.mean(accuracy.at[("KNN", "GA-LVW"), "b = 0.1"]))
table(accuracy, **dict.fromkeys(accuracy, ".1%"))

# %% [markdown]
# ### Nine methods
#
# The paper does the same with an SVM and with naive Bayes (NB, 朴素贝叶斯). An SVM is slow on unscaled
# data, so these searches are recorded, with five seeds. Always answering "fault" would score 60%.

# %%
published = curve.declared.trials
accuracy = paper.by_method(published, "accuracy")
table(accuracy, **dict.fromkeys(accuracy, ".1%"))

# %% tags=["remove-input"]
means = accuracy.map(np.mean)
expect(
    means.groupby("classifier").diff().dropna().gt(0).all(axis=None),
    "each search raises every classifier's accuracy",
)
expect(
    means.diff(axis=1).abs().max(axis=None) < 0.02, "halving the bias costs little"
)

# %% [markdown] assumes="defaults"
# With every classifier, LVW helps and GA-LVW helps more, as the paper says. But look along the
# rows. A bias of 0.05 °C is found almost as well as one of 0.1 °C, which ought to be much easier.
# The paper's own figures have the same oddity: they imply that plain KNN scores 61.6% at the larger
# bias and 63.9% at the smaller.

# %% [markdown]
# ### What the classifier has learnt
#
# Let us take the bias away altogether. We keep the labels, so the rows after 20 hours still count
# as faulty, although nothing is wrong. We also try a run that has the bias but another seed.

# %%
kept = train[0].columns[search.support_]
chosen = KNN(n_neighbors=k).fit(train[0][kept], train[1])
tests = {
    "b = 0.1, the test run": test,
    "no bias, but the same labels": (reading.data(0, seed)[0], test[1]),
    "b = 0.1, with another seed": reading.data(0.1, seed, repeat=1),
}
tested = pd.Series({name: chosen.score(X[kept], y) for name, (X, y) in tests.items()})
table(tested.rename_axis("GA-LVW with KNN").to_frame("accuracy"), accuracy=".1%")

# %% tags=["remove-input"]
searched = paper.indexed(published).dropna(subset="by_fit")
with_knn = searched.xs(("KNN", "GA-LVW"), level=["classifier", "selector"])
record(
    without_bias=tested.iloc[1],
    on_test_run=with_knn["accuracy"].mean(),
    on_fresh_run=with_knn["fresh_accuracy"].mean(),
)
expect(tested.iloc[1] > tested.iloc[0] - 0.03, "it scores as well with no bias")
expect(
    with_knn["fresh_accuracy"].mean() < 0.65, "it fails on a run with another seed"
)

# %% [markdown] assumes="defaults"
# It scores as well with no fault as with one. With one seed, the feed wanders along the same path
# in every run, so a test row's nearest neighbours are the training rows from the same hour. The
# label is a function of the hour, and the search keeps the sensors that make the best clock. Over
# the five recorded seeds, the accuracy falls from {glue:text}`on_test_run:.0%` on the test run to
# {glue:text}`on_fresh_run:.0%` on a run with another seed.
#
# This shows a way in which such numbers can arise. It cannot show that the authors' numbers arose
# so.

# %% [markdown]
# ### Does breeding beat drawing?
#
# Whatever the fitness measures, we can still ask which search climbs it better.

# %% tags=["hide-input"] caption="As the paper plots it: the best accuracy in each iteration. Means of five seeds." alt="Six panels. The LVW curves jump about at one level, and the GA-LVW curves climb above them."
plots.convergence(searched, "by_iteration", "iteration")

# %% [markdown]
# This comparison is unfair twice over. An iteration is one subset for LVW and ten for GA-LVW, and
# LVW's curve shows every draw, although it keeps only its best. Here both get the same number of
# fits.

# %% tags=["hide-input"] caption="The best accuracy so far, against the number of distinct subsets fitted." alt="Six panels of rising staircases. GA-LVW and LVW are much closer than before."
plots.convergence(searched, "by_fit", "subsets fitted")

# %% tags=["remove-input"]
after_100 = (
    searched["by_fit"].map(lambda best: best[:100][-1]).groupby("selector").mean()
)
sizes = searched["n_features"].groupby("selector").mean()
record(
    lead=100 * (after_100["GA-LVW"] - after_100["LVW"]),
    ga_features=sizes["GA-LVW"],
    lvw_features=sizes["LVW"],
)
expect(after_100.idxmax() == "GA-LVW", "GA-LVW leads at equal numbers of fits")

# %% [markdown] assumes="defaults"
# After 100 fits, GA-LVW leads by {glue:text}`lead:.1f` points on average, so breeding does help.
# Its subsets hold {glue:text}`ga_features:.1f` features and LVW's {glue:text}`lvw_features:.1f`.
# Both stay near the half of 41 that they started with, since size only breaks ties.

# %% [markdown]
# ### Which sensors?
#
# The paper points operators to the sensors that all three classifiers kept. These are ours, by
# seed.

# %%
shared = paper.shared_features(published).loc[0.1]
listed = shared.map(lambda kept: "; ".join(names[f"xmeas_{n}"] for n in sorted(kept)))
table(listed.to_frame("kept by all three classifiers at b = 0.1"))

# %% tags=["hide-input"] caption="How often GA-LVW kept each measurement, over three classifiers and five seeds. Chance keeps it half of the time." alt="Horizontal bars for 41 measurements at two biases. Most scatter around one half, and a few are nearly always dropped."
plots.feature_stability(searched["features"].xs("GA-LVW", level="selector"))

# %% tags=["remove-input"]
expect(
    shared.map(frozenset).nunique() == len(shared), "every seed gives another list"
)

# %% [markdown] assumes="defaults"
# Every seed gives another list. Three random halves of 41 sensors share five by chance alone, so
# one such list says little. What the searches drop says more: the reactor's
# cooling water, which feels the bias most directly, is hardly ever kept.

# %% [markdown]
# ## What the paper leaves open
#
# ### The declared reading
#
# | Choice | Parameter | Our reading, and why |
# |---|---|---|
# | Scaling | `scaling` | None, since the text mentions none |
# | Disturbance 8, and the seeds | `background`, `shared_noise` | On, and one for all runs, as Ricker's model is distributed |
# | The recorded temperature | `record_true_temperature` | The biased one: no plant knows the other |
# | Mode, neighbours | `mode`, `k` | 1 and 5, the usual defaults |
# | The SVM's "bandwidth" of 0.01 | `bandwidth_is_width` | gamma: so small a width makes the kernel zero |
# | LVW's 100 iterations | `lvw_subsets` | 100 subsets, as its algorithm is written |
# | Crossover | `crossover`, `crossover_rate` | Tails, as in the prose; a customary 0.8 |
#
# We chose the first two rows after we had seen results, which showed that scaled runs with separate
# seeds score below a constant answer.
#
# ### Where we depart from the paper
#
# - It defines the fitness as an error, yet its tournament keeps the larger value. We use the
#   accuracy.
# - It allows the fitness to come from cross-validation or from the test set. We take the test set
#   here, and held-out training runs under the sound protocol.
# - Our plant is our own simulator with our own random numbers, so the feed wanders along another
#   path than theirs. Each of our seeds is one such path.
#
# We checked our code against code that we did not write. Our KNN and our SVM give all 5,000 test
# rows the same labels as scikit-learn's. A genetic search with the same operators, built with DEAP
# 1.4, reaches 70 ± 6% with naive Bayes on every fifth row, over 20 seeds. Ours reaches 71 ± 5%
# there.
#
# ### Other readings
#
# A [specification curve](curves) shows the headline result under many readings at once. Two of its
# scalings use each run's *own* range or statistics. That is a common shortcut, but those are known
# only when the run is over, so no plant can do it.
#
# The curve uses KNN alone. The claims about all nine methods are also tried with two other scalings.

# %% tags=["hide-input"] caption="The accuracy of GA-LVW with KNN at both biases, under the declared reading and 24 others. Each column is a reading, and the dots below show its choices. Bars are one standard deviation over the seeds." alt="Points that rise from 40% to 100% and pass the paper's line without landing on it. The low readings have separate seeds, and the high ones share a seed or scale each run by itself."
plots.specification_curve(curve)

# %% tags=["remove-input"]
ledger.add_declared(curve.declared)
ledger.add_others(*curve.others)
about_all_nine = ["best", "ordering", "converges", "fewer", "easier"]
for other in ("training z-score", "own range"):
    ledger.add_others(
        curve.further({"scaling": other}, paper.STUDIES), only=about_all_nine
    )
curve.summary()

# %% tags=["remove-input"]
curve.ranking()

# %% [markdown] assumes="defaults"
# The paper's pair of numbers lies well inside the range, in a gap between two groups of readings.
# One seed moves our result by several points and theirs is lost, so this miss says little against
# the paper. The groups say more. Every reading that beats a constant answer either shares one seed
# among its runs, or scales each run by itself. Neither is open to a real plant.

# %% tags=["remove-input"]
useful = curve.choices[curve.marks["beats_constant"]]
expect(
    (
        useful["Seeds"].eq("one for all runs")
        | useful["Scaling"].str.startswith("own")
    ).all(),
    "every useful reading shares a seed or scales each run by itself",
)
curve.commands()

# %% [markdown]
# ### One change at a time
#
# These recorded searches each change one thing in the declared reading, with three seeds. The last
# tries *elitism*, which the paper names as future work: the best subset always survives.

# %%
changes = {
    "z-scores from the training run": {"scaling": "training z-score"},
    "disturbance 8 switched off": {"background": False},
    "a seed for each run": {"shared_noise": False},
    "elitism": {"elitism": 1},
}
changed = {"as declared": curve.declared} | {
    name: curve.further(own, paper.CURVE) for name, own in changes.items()
}
at_one_tenth = pd.DataFrame(
    {
        name: paper.by_method(own.trials, "accuracy").loc["KNN", "b = 0.1"]
        for name, own in changed.items()
    }
).T.rename(columns={"none": "all features"})
table(
    at_one_tenth.rename_axis("KNN at b = 0.1"), **dict.fromkeys(at_one_tenth, ".1%")
)

# %% tags=["remove-input"]
without_clock = at_one_tenth.loc[
    ["disturbance 8 switched off", "a seed for each run"]
]
expect(without_clock.map(np.mean).max(axis=None) < 0.7, "the accuracy needs both")
recording.label()

# %% [markdown] assumes="defaults"
# The accuracy needs both the wandering feed and the shared seed: take either away, and little is
# left over the 60% of a constant answer. With z-scores all features do badly, and the searches gain
# even more than the paper reports.

# %% [markdown]
# ## Under the sound protocol
#
# Now every run has its own seed, the scale comes from a training run, and there are two of those. The
# selectors validate on one of them, and each test run is scored once.

# %%
seeds = range(seed, seed + sound_seeds)
sound = pd.concat(
    paper.sound_trials(reading, classifier, selector, own_seed)
    for own_seed in seeds
    for classifier in paper.CLASSIFIERS
    for selector in paper.SELECTORS
)
accuracy = paper.by_method(sound, "accuracy")
table(accuracy, **dict.fromkeys(accuracy, ".1%"))

# %% tags=["remove-input"]
ledger.add_all(paper.findings(sound), sound=True)
expect(
    accuracy.map(np.mean).max(axis=None) < paper.FAULTY_SHARE,
    "every method loses to always answering fault",
)

# %% [markdown] assumes="defaults"
# Every method loses to the trivial baseline, which always answers "fault". On the training runs the
# bias is so plain that almost any subset is perfect, and the search has nothing to go by.

# %% [markdown]
# ### What does catch a small bias
#
# A classifier's border lies half-way to the *training* bias, where it should lie just beyond normal
# operation. It also judges single rows, though a bias persists and
# noise averages out. So we regress $b$ on the sensors, average that estimate over the last hour, and
# set the limit on a separate normal run. Nothing here looks ahead or at a test run. We try it first with a
# steady feed, which means with disturbance 8 switched off.

# %% caption="The estimated bias, averaged over the past hour, in the two test runs with a steady feed." alt="Two noisy lines that step up at 20 hours and then stay above a dashed alarm limit."
online = replace(
    reading, scaling="training z-score", shared_noise=False, background=False
)


def estimates(seed, hours=1, plant=online):
    """The running estimate of b in each test run, and its alarm limit."""
    history = paper.as_one(plant.data(1, seed), plant.data(1, seed, repeat=1))
    regression = LinearRegression().fit(*history)

    def running(bias):
        estimate = pd.Series(regression.predict(plant.data(bias, seed)[0]))
        estimate.index = (estimate.index + 1) / rows_per_hour
        return estimate.rolling(max(round(hours * rows_per_hour), 1)).mean()

    signals = pd.DataFrame({f"b = {bias}": running(bias) for bias in biases[1:]})
    return signals, running(0).quantile(0.99)


signals, limit = estimates(seed)
plots.alarm_signals(signals, {"alarm limit": limit}, onset=20)


# %%
def accuracy_of(signals, limit):
    return (signals > limit).eq(signals.index > 20, axis=0).mean()


feeds = {"steady": online, "wandering": replace(online, background=True)}
caught = pd.DataFrame(
    {
        feed: pd.DataFrame(
            [accuracy_of(*estimates(s, plant=plant)) for s in seeds]
        ).to_dict("list")
        for feed, plant in feeds.items()
    }
).T
table(caught.rename_axis("feed"), **dict.fromkeys(caught, ".1%"))

# %% tags=["remove-input"]
beats_paper = caught.map(np.mean) > curve.claim.reported
expect(
    beats_paper.to_numpy().tolist() == [[True, True], [True, False]],
    "the moving average beats the paper's accuracy, except at the smaller bias with a wandering feed",
)

# %% [markdown] assumes="defaults"
# With a steady feed, that beats the paper's best at both biases, with all 41 sensors and no search.
# A wandering feed makes the task much harder, and two runs of history are then too few to find the
# smaller bias.

# %% [markdown]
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

# %% [markdown] assumes="defaults"
# It finds them, and keeps some noise as well: any column that happens to put one more validation row
# right raises the fitness. Being selected is weak evidence that a sensor matters.

# %% [markdown]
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

# %% [markdown] assumes="defaults"
# Near half of the training bias. A classifier learns to tell its classes apart, not to notice the
# first departure from one of them.

# %% [markdown]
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

# %% [markdown] assumes="defaults"
# Even single rows do well, so the limit was the main thing. A short average helps with the smaller
# bias. With a long one the estimate needs part of a window to cross the limit. And the
# limit rests on fewer independent values, so it grows less reliable.

# %% [markdown]
# ```{solution-end}
# ```

# %% tags=["remove-input"]
ledger.close()

# %% [markdown]
# ## Homework
#
# These exercises are checked. Put your name in the next cell, because your data follow from it.
# Then write your code in place of each `...`, and run the check below it. The homework needs no
# cell from earlier in this page.
#
# `data.X` and `data.y` are training rows and their classes, and `data.V` and `data.labels` are validation rows and theirs. `data.subset` has a truth value for each of the five variables.

# %%
import numpy as np

from tepbook.book import Homework

homework = Homework("ga_lvw", student="your name")
data = homework.data

# %% [markdown]
# ```{exercise-start} The fitness of a subset
# :label: ga-homework-fitness
# ```
#
# Return $F(A)$ of {eq}`wrapper-fitness`. The classifier gives each row of `V` the class of the
# nearest row of `X`, by the variables of the subset alone.


# %%
def fitness(subset, X, y, V, labels):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} ga-homework-fitness
# :class: dropdown
# ```


# %%
def fitness(subset, X, y, V, labels):
    distances = np.sum((V[:, None, subset] - X[None, :, subset]) ** 2, axis=2)
    return np.mean(y[distances.argmin(axis=1)] == labels)


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(fitness)

# %% [markdown]
# ```{exercise-start} The Las Vegas rule
# :label: ga-homework-winner
# ```
#
# Each row of `subsets` is one draw, and `scores` holds their fitness. Return the position of the
# draw that {eq}`lvw-rule` keeps in the end.


# %%
def winner(subsets, scores):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} ga-homework-winner
# :class: dropdown
# ```


# %%
def winner(subsets, scores):
    return max(range(len(scores)), key=lambda n: (scores[n], -subsets[n].sum()))


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(winner)

# %% [markdown]
# ```{exercise-start} Your own number
# :label: ga-homework-my-number
# ```
#
# Return the fitness of your subset on your data.


# %%
def my_number():
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} ga-homework-my-number
# :class: dropdown
# ```


# %%
def my_number():
    return fitness(data.subset, data.X, data.y, data.V, data.labels)


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(my_number)
homework.progress()

# %% tags=["remove-input", "solution"]
from tepbook.book import expect

expect(len(homework.passed) == 3, "the solutions pass their checks")
