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
# A projection such as linear discriminant analysis (LDA) mixes all the variables into
# a few new ones, but an operator cannot go and inspect such a mixture in the plant.
# Geng Zhiqiang, Li Jun, Cao Yuan and Han Yongming (2022,
# [doi:10.13543/j.bhxbzr.2022.06.012](https://doi.org/10.13543/j.bhxbzr.2022.06.012))
# keep a subset of the real sensors instead. The Las Vegas wrapper (LVW, 拉斯维加斯包裹式算法)
# looks for a good subset by trying random ones. Their method, GA-LVW, uses a genetic
# algorithm (GA, 遗传算法) to make new subsets from the good ones found so far. They test
# it on a thermometer that reads a tenth of a degree too high.
#
# ```{glue} claims_table
# ```

# %% [markdown] assumes="defaults"
# We find the same order of the methods as the paper: GA-LVW is more accurate than LVW, and LVW is
# more accurate than keeping every sensor. But under the reading of the paper that we think most
# likely, this accuracy has little to do with the thermometer. The training and test runs use the
# same random numbers, so the classifier can recognise the *time* at which a sample was taken. It
# scores {glue:text}`without_bias:.0%` even on a run whose thermometer is correct. The verdicts come
# from recorded searches with five seeds.

# %% [markdown]
# The paper's tables and figures are not available.

# %% [markdown]
# The code in this chapter uses these general libraries.

# %%
from dataclasses import replace

import numpy as np
import pandas as pd
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LinearRegression
from sklearn.naive_bayes import GaussianNB

# %% [markdown]
# It also uses the book's own library, in which `paper` holds this paper's experiment and claims.
# The `ledger` will collect our results, while `recording` and `curve` give the results of slow
# experiments that were run in advance.
# %%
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
# ### A small example
#
# A *feature* is one input of a classifier, here one sensor, and a *row* is one sample of all the
# features. A feature that carries no information can make a classifier worse. In this example,
# sensor P tells normal rows (class 0) from faulty rows (class 1), while sensor Q is only noise. The
# classifier gives each new row the class of the nearest known row. We score it on two new rows,
# with each possible subset of the sensors.

# %%
known = pd.DataFrame({"P": [0, 1, 4, 5], "Q": [0, 1, 9, 8]})
new = pd.DataFrame({"P": [1, 4], "Q": [9, 0]})
for subset in (["P", "Q"], ["P"], ["Q"]):
    nearest = KNN(n_neighbors=1).fit(known[subset], [0, 0, 1, 1])
    print(subset, f"accuracy {nearest.score(new[subset], [0, 1]):.0%}")

# %% [markdown]
# With both sensors, the first new row, (1, 9), is nearest to the faulty row (4, 9), and gets the
# wrong class. With sensor P alone, it is nearest to a normal row, as it should be. So the subset
# that holds only P wins.
#
# ### Searching for a subset
#
# A method that judges a subset by training and scoring the classifier on it, as we just did, is
# called a *wrapper*. Let $A$ stand for any subset of the features, and let $h_A$ be the
# classifier trained on that subset. The *fitness* of $A$ is the accuracy on a set $V$ of validation
# rows, which the classifier was not trained on:
#
# $$
# F(A) = \frac{1}{|V|} \sum_{(x, y) \in V} \big[\, h_A(x_A) = y \,\big] .
# $$ (wrapper-fitness)
#
# Here $x_A$ holds the chosen features of row $x$, and $y$ is the true class of that row. The
# bracket counts 1 for a right answer and 0 for a wrong one, and $|V|$ is the number of validation
# rows.
#
# The plant's 41 sensors have $2^{41}$ subsets, which are too many to try. LVW draws subsets at
# random. It replaces the best subset so far, $A^*$, when the new one is fitter, or is equally fit
# but smaller:
#
# $$
# \begin{gathered}
# F(A) > F(A^*) \quad \text{or} \\ F(A) = F(A^*),\ |A| < |A^*| .
# \end{gathered}
# $$ (lvw-rule)
#
# LVW learns nothing from its earlier draws, and GA-LVW is meant to improve on that. It writes a
# subset as a string of 41 bits, with a 1 for each sensor that is kept. It holds ten such strings,
# called the *population*, and makes each new *generation* of ten from the last in three steps:
#
# 1. **Selection** (选择). Two strings are drawn at random, and the fitter one becomes a parent.
# 2. **Crossover** (交叉). Two parents are cut at a random point and swap their tails. For example,
#    `111|11` and `000|00` give the children `111|00` and `000|11`.
# 3. **Mutation** (变异). With probability 0.1, one bit of a child flips, so that `11100` might
#    become `10100`.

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
# The classes `LVW` and `GALVW` carry out the two searches.
#
# | Symbol | Meaning | In `LVW` and `GALVW` |
# |---|---|---|
# | $h$ | the classifier | `estimator` |
# | $V$ | the validation rows | `cv`: by default, folds of the training rows |
# | $A^*$, $F(A^*)$ | the best subset and its fitness | `support_`, `best_score_` |
# | | the number of iterations, and the size of the population | `n_iter`, `population` |
# | | two ideas that the paper leaves for future work | `elitism`, `restart_after` |
#
# ## The experiment as published
#
# ### A thermometer that lies
#
# The fault is a *bias*: a constant error in the reading of the reactor's thermometer. It is hard to
# detect, because the controller acts on the wrong reading and brings that reading back to its
# set-point.

# %% caption="The plant. The fault is in the reactor's temperature loop, which works the reactor's cooling water." alt="A flowsheet of the reactor, condenser, separator, compressor and stripper, with the streams between them."
plots.flowsheet()

# %% tags=["remove-input"] caption="The biased loop. The controller sees only the reading, so it cools the reactor until the reading is right again." alt="A block diagram of set-point, controller, valve, reactor and thermometer, with a bias added to the reading that is fed back."
plots.biased_loop()

# %% [markdown]
# Each run lasts 50 hours under Ricker's controller. From 20 hours on, a constant bias $b$ is added
# to the reading, and the rows count as faulty. The paper trains on a run with $b$ = 1 °C, and tests
# on runs with the much smaller biases of 0.1 and 0.05 °C.

# %% [markdown] assumes="background shared_noise"
# The authors used Ricker's Simulink model. As it is distributed, that model has a fixed seed, so
# every run gets the same random numbers. It also has disturbance 8 switched on, which makes the
# composition of the feed wander slowly. The paper does not mention changing either setting, so we
# keep both.

# %% [markdown]
# The object `reading` holds our answers to the questions that the paper leaves open, and
# `reading.run` calls `simulate` with those settings.

# %% assumes="defaults" caption="The three runs, one for each bias. They follow the same wandering feed, so they lie almost on top of each other. The biased reading returns to its set-point at once, and what lasts is the small effect of a cooler reactor on the rest of the plant." alt="Time series of three variables for three biases. The curves nearly coincide, and only the largest bias parts from the others after 20 hours."
biases = [1, 0.1, 0.05]
runs = tepbook.Runs.concat(reading.run(bias, seed) for bias in biases)
plots.traces(
    runs,
    ["xmeas_9", "xmeas_21", "xmeas_10"],
    names={run: f"b = {bias}" for run, bias in enumerate(biases)},
)

# %% [markdown]
# ### One search, step by step
#
# The classifier is k nearest neighbours (KNN, K 最近邻), which gives a row the most common class
# among the $k$ nearest training rows. `reading.data` returns the 41 measurements of a run and
# their labels, which are 0 before the bias begins and 1 afterwards. We first train `KNN` with
# all the features.

# %%
X_train, y_train = train = reading.data(bias=1, seed=seed)
X_test, y_test = test = reading.data(bias=0.1, seed=seed)

plain = KNN(n_neighbors=k).fit(X_train, y_train)
print(f"{X_train.shape[1]} features, accuracy {plain.score(X_test, y_test):.1%}")

# %% [markdown]
# Next `GALVW` searches for a better subset. The paper allows the fitness to be the accuracy *on the
# test set*. This makes the final score too optimistic, because the subset is chosen to suit the
# test rows. `GALVW` never does it by itself, so we join the two runs and give it one split, which
# trains on the first run and validates on the second.

# %%
both_runs = paper.as_one(train, test)
on_the_test_run = [np.array_split(np.arange(len(both_runs[1])), 2)]

search = GALVW(
    KNN(n_neighbors=k), n_iter=generations, cv=on_the_test_run, random_state=seed
)
search.fit(*both_runs)
draws = search.history_
print(f"{draws['fits'].max()} distinct subsets in {len(draws)} draws")

# %% tags=["remove-input"]
expect(draws["fits"].max() < len(draws) / 2, "most draws are repeats")

# %% [markdown] assumes="defaults"
# Most draws are repeats, because the population soon consists of copies of one string. `GALVW`
# remembers the score of each subset, so a repeat costs no time.

# %% [markdown]
# Finally we train the classifier on the features that the search kept, and score it on the test
# run.

# %%
kept = X_train.columns[search.support_]
chosen = KNN(n_neighbors=k).fit(X_train[kept], y_train)
print(f"{len(kept)} features, accuracy {chosen.score(X_test[kept], y_test):.1%}")

# %% [markdown]
# ### With and without a search
#
# Now we run KNN three times at each test bias: with all the features, with the subset that LVW
# finds and with the subset that GA-LVW finds. `paper.trial` repeats the steps above for one of
# these cases, and `paper.plan` lists the cases. We enter the results in the *ledger*, which
# compares them with the paper's claims and makes the table at the top of this page.

# %%
plan = paper.plan(globals(), range(seed, seed + n_seeds), paper.CURVE)
now = tabulate(plan, recording.compute(paper.trial, [call for _, call in plan]))
ledger.add_all(paper.findings(now))

accuracy = paper.by_method(now, "accuracy")
table(accuracy, **dict.fromkeys(accuracy, ".1%"))

# %% tags=["remove-input"]
record(searched_accuracy=np.mean(accuracy.at[("KNN", "GA-LVW"), "b = 0.1"]))

# %% [markdown]
# ### Nine methods
#
# The paper does the same with a support vector machine (SVM) and with naive Bayes (NB, 朴素贝叶斯),
# which treats the features as independent within each class. Three classifiers with three ways
# to choose the features make nine methods. An SVM is slow on unscaled data, so these searches
# were computed in advance with five seeds, and the book keeps their *recorded* results. Since
# 30 of the 50 hours are faulty, always answering "fault" would score 60%.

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
# With every classifier, LVW helps and GA-LVW helps more, as the paper says. But compare the two
# columns. A bias of 0.05 °C is found almost as well as a bias of 0.1 °C, although the larger bias
# should be much easier to find. The paper's own numbers have the same strange property: they imply
# that KNN with all features scores 61.6% at the larger bias and 63.9% at the smaller one.

# %% [markdown]
# ### What the classifier has learnt
#
# If the classifier really detects the bias, it must fail when there is none. So we test the
# classifier that we trained above on a run without any bias. We keep the labels, so the rows after
# 20 hours still count as faulty, although nothing is wrong. We also try a run that has the bias but
# another seed.

# %%
tests = {
    "b = 0.1, the test run": test,
    "no bias, but the same labels": (reading.data(0, seed)[0], y_test),
    "b = 0.1, with another seed": reading.data(0.1, seed, repeat=1),
}
tested = pd.Series({name: chosen.score(X[kept], y) for name, (X, y) in tests.items()})
table(tested.rename_axis("GA-LVW with KNN").to_frame("accuracy"), accuracy=".1%")

# %% [markdown]
# The recorded searches were also scored on a run with another seed. The table shows their
# accuracies, averaged over the two test biases.

# %%
with_knn = published.query("classifier == 'KNN' and selector == 'GA-LVW'")
by_seed = with_knn.groupby("seed")[["accuracy", "fresh_accuracy"]].mean()
by_seed.columns = ["on the test run", "on a run with another seed"]
table(by_seed, **dict.fromkeys(by_seed, ".1%"))

# %% tags=["remove-input"]
on_test_run, on_fresh_run = by_seed.mean()
record(
    without_bias=tested.iloc[1], on_test_run=on_test_run, on_fresh_run=on_fresh_run
)
expect(tested.iloc[1] > tested.iloc[0] - 0.03, "it scores as well with no bias")
expect(on_fresh_run < 0.65, "it fails on a run with another seed")

# %% [markdown] assumes="defaults"
# The classifier scores as well without a fault as with one. The reason is the shared seed. The feed
# wanders along the same path in every run, so the nearest neighbours of a test row are the training
# rows from the same hour. The label depends only on the hour, because the bias always begins at 20
# hours. So the search keeps the sensors from which the time is easiest to tell. Over the five
# recorded seeds, the mean accuracy falls from {glue:text}`on_test_run:.0%` on the test run to
# {glue:text}`on_fresh_run:.0%` on a run with another seed.
#
# This shows one way in which numbers like the paper's can arise. It does not prove that the
# authors' numbers arose in this way.

# %% [markdown]
# ### Does the genetic search beat random draws?
#
# Even if the fitness does not measure what we want, we can still ask which search raises it faster.

# %% caption="As the paper plots it: the best accuracy in each iteration. Lines are means of five seeds, and bands are one standard deviation." alt="Six panels. The LVW curves jump about at one level, and the GA-LVW curves climb above them."
searched = paper.indexed(published).dropna(subset="by_fit")  # trials with a search
plots.convergence(searched, "by_iteration", "iteration")

# %% [markdown]
# This comparison is unfair to LVW in two ways. First, LVW tries one subset in each iteration, while
# GA-LVW tries ten. Second, the curve of LVW shows every draw, although LVW keeps only its best one.
# The next figure shows the best result so far against the number of classifiers fitted, so that
# both searches are compared at the same cost.

# %% caption="The best accuracy so far, against the number of distinct subsets fitted." alt="Six panels of rising staircases. GA-LVW and LVW are much closer than before."
plots.convergence(searched, "by_fit", "subsets fitted")

# %% [markdown]
# We average over the classifiers, biases and seeds, to compare the two searches after 100 fits. The
# table also gives the size of the subset that each search keeps in the end.

# %%
best_of_100 = searched["by_fit"].map(lambda best: best[:100][-1])
after_100 = best_of_100.groupby("selector").mean()
sizes = searched["n_features"].groupby("selector").mean()
searches = pd.DataFrame({"accuracy": after_100, "features_kept": sizes})
table(searches, accuracy=".1%", features_kept=".1f")

# %% tags=["remove-input"]
record(
    lead=100 * (after_100["GA-LVW"] - after_100["LVW"]),
    ga_features=sizes["GA-LVW"],
    lvw_features=sizes["LVW"],
)
expect(after_100.idxmax() == "GA-LVW", "GA-LVW leads at equal numbers of fits")

# %% [markdown] assumes="defaults"
# After 100 fits, GA-LVW leads by {glue:text}`lead:.1f` percentage points on average, so the genetic
# search does help. On average its subsets hold {glue:text}`ga_features:.1f` features, and those of
# LVW hold {glue:text}`lvw_features:.1f`. A random subset holds about half of the 41 features, and
# both searches stay near that size, because they prefer a smaller subset only when the fitness is
# exactly equal.

# %% [markdown]
# ### Which sensors?
#
# The paper advises operators to watch the sensors that GA-LVW kept with all three classifiers. The
# table lists these sensors for each of our recorded seeds, and the figure shows how often each
# sensor was kept.

# %%
shared = paper.shared_features(published).loc[0.1]
listed = shared.map(lambda kept: "; ".join(names[f"xmeas_{n}"] for n in sorted(kept)))
table(listed.to_frame("kept by all three classifiers at b = 0.1"))

# %% caption="How often GA-LVW kept each measurement, over three classifiers and five seeds. Chance keeps it half of the time." alt="Horizontal bars for 41 measurements at two biases. Most scatter around one half, and a few are nearly always dropped."
subsets = searched["features"].xs("GA-LVW", level="selector")
plots.feature_stability(subsets)

# %% tags=["remove-input"]
expect(
    shared.map(frozenset).nunique() == len(shared), "every seed gives another list"
)
expect(
    subsets.map(lambda numbers: 21 in numbers).mean() < 0.2,
    "the temperature of the reactor's cooling water is seldom kept",
)

# %% [markdown] assumes="defaults"
# Every seed gives a different list. Three random halves of 41 sensors have about five sensors in
# common by chance alone, so one such list says little. We learn more from what the searches drop.
# The temperature of the reactor's cooling water responds to the bias most directly, and yet it is
# seldom kept.

# %% [markdown]
# ## What the paper leaves open
#
# ### The declared reading
#
# The paper does not give every detail that a program needs. We call one set of answers to the open
# questions a *reading* of the paper. The verdicts use the reading in this table, which we call the
# *declared* reading.
#
# | Choice | Parameter | Our reading, and why |
# |---|---|---|
# | Scaling | `scaling` | None, since the text mentions none |
# | Disturbance 8, and the seeds | `background`, `shared_noise` | The disturbance is on and all runs share one seed, as in Ricker's model |
# | The recorded temperature | `record_true_temperature` | The biased reading, since a real plant does not know the true temperature |
# | The mode, and the neighbours in KNN | `mode`, `k` | Mode 1 and five neighbours, which are the usual defaults |
# | The SVM's "bandwidth" of 0.01 | `bandwidth_is_width` | It is `gamma`, since so small a width would make the kernel zero between any two rows |
# | LVW's 100 iterations | `lvw_subsets` | 100 subsets, as the paper's algorithm is written |
# | Crossover | `crossover`, `crossover_rate` | Parents swap tails, as the text says, with the customary probability of 0.8 |
#
# We made the first two choices after we had seen results. Those results showed that scaled runs
# with separate seeds score lower than always answering "fault".
#
# ### Where we depart from the paper
#
# - It defines the fitness as an error, yet its selection step keeps the larger value. We use the
#   accuracy, for which larger is better.
# - It allows the fitness to come from cross-validation or from the test set. We use the test set
#   here, and a held-out training run under the sound protocol below.
# - We use our own simulator with our own random numbers, so our feed wanders along a different path
#   from theirs. Each of our seeds gives one such path.
#
# We checked our code against code that we did not write. Our KNN and our SVM give all 5,000 test
# rows the same labels as scikit-learn's. We also built a genetic search with the same three steps
# from the library DEAP 1.4. With naive Bayes on every fifth row, it reaches 70 ± 6% over 20 seeds,
# and ours reaches 71 ± 5%.
#
# ### Other readings
#
# Would another reading give the paper's result? A [specification curve](curves) answers this by
# showing the main result under many readings at once. The curve uses KNN only. Some of its readings
# scale each run by that run's *own* range, or by its own mean and standard deviation. This is a
# common shortcut, but a real plant cannot use it, because those values are known only when the run
# is over.

# %% caption="The accuracy of GA-LVW with KNN at both biases, under the declared reading and 24 others. Each column is a reading, and the dots below show its choices. Bars are one standard deviation over the seeds." alt="Points that rise from 40% to 100% and pass the paper's line without landing on it. The low readings have separate seeds, and the high ones share a seed or scale each run by itself."
plots.specification_curve(curve)

# %% [markdown]
# We now enter these recorded trials in the ledger. The declared reading decides each verdict. The
# other readings show whether a claim that fails could hold under different choices. The claims
# about all nine methods need more than KNN, so for them we add recorded trials with two other
# scalings.

# %%
ledger.add_declared(curve.declared)
ledger.add_others(*curve.others)
about_all_nine = ["best", "ordering", "converges", "fewer", "easier"]
for other in ("training z-score", "own range"):
    ledger.add_others(
        curve.further({"scaling": other}, paper.STUDIES), only=about_all_nine
    )
curve.summary()

# %% [markdown]
# The next table ranks the choices by how much they change the result.

# %%
curve.ranking()

# %% [markdown] assumes="defaults"
# The paper's two accuracies lie well inside the range of our results, in a gap between two groups
# of readings. A change of seed moves our result by several points, and we do not know the authors'
# random numbers. So the fact that we miss their values says little against the paper. It matters
# more which readings do well. Every reading that beats a constant answer either shares one seed
# among its runs, or scales each run by its own values. Neither is possible in a real plant.

# %% [markdown]
# The next table counts the readings that clearly beat a constant answer, by their choice of scaling
# and of seeds. Below it is a list of commands, with which you can run any reading yourself.

# %%
useful = curve.choices[curve.marks["beats_constant"]]
counts = pd.crosstab(useful["Scaling"], useful["Seeds"], dropna=False)
table(counts)

# %%
curve.commands()

# %% tags=["remove-input"]
shares_seed = useful["Seeds"].eq("one for all runs")
expect(
    (shares_seed | useful["Scaling"].str.startswith("own")).all(),
    "every useful reading shares a seed or scales each run by itself",
)

# %% [markdown]
# ### One change at a time
#
# Each of the next recorded searches changes one thing in the declared reading. The changed readings
# have three seeds, and the declared one has five. The first change scales the features to
# *z-scores*, which have a mean of 0 and a standard deviation of 1 in the training run. The last
# change tries *elitism*, which the paper names as future work: the best subset always passes
# unchanged into the next generation.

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

# %% [markdown]
# For each of them, we show the accuracy of KNN at the larger test bias.

# %%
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
# The high accuracy needs both the wandering feed and the shared seed. Without either one of them,
# the result is at best a little above the 60% of a constant answer. With z-scores, KNN does badly
# when it uses all the features, so the searches gain even more than the paper reports.

# %% [markdown]
# ## Under the sound protocol
#
# The *sound protocol* is the book's own test of every method: it holds out whole runs for the test,
# and makes every choice on the training runs. Every run now has its own seed, and there are two
# training runs. The features are z-scores, with the mean and standard deviation of the first
# training run. A search trains on one training run and validates on the other. The classifier then
# learns from both, and is scored once on each test run.
#
# We enter these results in the ledger too. They appear beside the verdicts but do not change them,
# because the paper did not use this protocol.

# %%
seeds = range(seed, seed + sound_seeds)
sound = pd.concat(
    paper.sound_trials(reading, classifier, selector, own_seed)
    for own_seed in seeds
    for classifier in paper.CLASSIFIERS
    for selector in paper.SELECTORS
)
ledger.add_all(paper.findings(sound), sound=True)

accuracy = paper.by_method(sound, "accuracy")
table(accuracy, **dict.fromkeys(accuracy, ".1%"))

# %% tags=["remove-input"]
expect(
    accuracy.map(np.mean).max(axis=None) < paper.FAULTY_SHARE,
    "every method loses to always answering fault",
)

# %% [markdown] assumes="defaults"
# Every method is less accurate than always answering "fault". The training runs have a bias of 1
# °C, which is so easy to see that almost any subset classifies them almost perfectly. The search
# therefore cannot tell which subsets would also find a small bias.

# %% [markdown]
# ### What does catch a small bias
#
# The classifiers have two weaknesses. First, they put the border between the classes about half-way
# to the *training* bias, so a much smaller bias falls on the normal side. The border should lie
# just beyond normal operation. Second, they judge each row alone, although a bias stays while noise
# averages out over time.
#
# We can repair both. We estimate $b$ from the sensors by linear regression, and average that
# estimate over the last hour. The alarm limit is the value that this average exceeds only 1% of the
# time in a separate normal run. No step uses future rows or learns from a test run.


# %%
def estimates(seed, plant, hours=1):
    """The running estimate of b in each test run, and its alarm limit."""
    history = paper.as_one(plant.data(1, seed), plant.data(1, seed, repeat=1))
    regression = LinearRegression().fit(*history)

    def running(bias):
        estimate = pd.Series(regression.predict(plant.data(bias, seed)[0]))
        estimate.index = (estimate.index + 1) / rows_per_hour
        return estimate.rolling(max(round(hours * rows_per_hour), 1)).mean()

    signals = pd.DataFrame({f"b = {bias}": running(bias) for bias in biases[1:]})
    return signals, running(0).quantile(0.99)


# %% [markdown]
# We try it first with a steady feed, which means that disturbance 8 is switched off. Every run has
# its own seed.

# %% caption="The estimated bias, averaged over the past hour, in the two test runs with a steady feed." alt="Two noisy lines that step up at 20 hours and then stay above a dashed alarm limit."
online = replace(
    reading, scaling="training z-score", shared_noise=False, background=False
)
signals, limit = estimates(seed, online)
plots.alarm_signals(signals, {"alarm limit": limit}, onset=20)

# %% [markdown]
# An answer is right if the alarm is off up to 20 hours and on afterwards. We measure this accuracy
# for each seed of the sound protocol, with a steady feed and with a wandering one.


# %%
def accuracy_of(signals, limit):
    return (signals > limit).eq(signals.index > 20, axis=0).mean()


feeds = {"steady": online, "wandering": replace(online, background=True)}
by_feed = {}
for feed, plant in feeds.items():
    by_seed = pd.DataFrame([accuracy_of(*estimates(s, plant)) for s in seeds])
    by_feed[feed] = by_seed.to_dict("list")
caught = pd.DataFrame(by_feed).T
table(caught.rename_axis("feed"), **dict.fromkeys(caught, ".1%"))

# %% tags=["remove-input"]
beats_paper = caught.map(np.mean) > curve.claim.reported
expect(
    beats_paper.to_numpy().tolist() == [[True, True], [True, False]],
    "the moving average beats the paper's accuracy, "
    "except at the smaller bias with a wandering feed",
)

# %% [markdown] assumes="defaults"
# With a steady feed, this simple monitor beats the paper's best accuracy at both biases, although
# it uses all 41 sensors and no search. A wandering feed makes the task much harder. Two training
# runs are then not enough to find the smaller bias reliably.

# %% [markdown]
# ## When to use it
#
# Use a wrapper when you need a short list of real sensors, when the classifier is quick to fit, and
# when your validation runs resemble the faults that you expect. Turn on `elitism`, repeat the
# search with several seeds, and report the accuracy on runs that the search never saw. To detect a
# fault that is smaller than any in your history, use a monitor whose limit is set from normal data.
#
# ## Exercises
#
# ```{exercise} Find the planted features
# :label: ga-planted
#
# Make 20 features of noise, and shift three of them in the faulty class. Does GA-LVW find the
# three? Does it drop the rest?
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
# The search finds the three features, but it keeps some of the noise as well. Any column that
# happens to get one more validation row right raises the fitness. So the fact that a sensor was
# selected is only weak evidence that it matters.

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
# It does so at about half of the training bias. A classifier learns to tell its two classes apart,
# so it puts the border midway between them. It does not learn to notice the first small departure
# from normal operation.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} How long an average?
# :label: ga-window
#
# Vary the length of the moving average from one row to eight hours. Why is longer not always
# better?
# ```
#
# ```{solution-start} ga-window
# :class: dropdown
# ```

# %%
by_hours = {
    hours: accuracy_of(*estimates(seed, online, hours)) for hours in (0, 0.2, 1, 4, 8)
}
by_hours = pd.DataFrame(by_hours).T.rename_axis("hours averaged")
table(by_hours, **dict.fromkeys(by_hours, ".1%"))

# %% [markdown] assumes="defaults"
# Even single rows, shown as 0 hours, do well. So most of the gain came from setting the limit just
# beyond normal operation. A short average helps with the smaller bias. A long average has two
# costs. The alarm comes late, because part of the window must fill with biased rows before the
# average crosses the limit. The limit is also less reliable, because the normal run then holds
# fewer independent averages.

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
