# ---
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
#   tepbook:
#     result: {name: test_accuracy, label: test accuracy, format: ".1%"}
#     profiles:
#       smoke: {faults: [1, 12], C_grid: [1, 10], gamma_grid: [0.03], n_folds: 2, runs_per_fault: 2, svm_rows: 400, sound_seeds: 1, scale_rivals: true}
#       paper: {runs_per_fault: 6, n_seeds: 5, sound_seeds: 5}
#     allowed:
#       faults: {minItems: 1, uniqueItems: true, items: {minimum: 1, maximum: 21}}
#       max_dimensions: {minimum: 1}
#       C: {exclusiveMinimum: 0}
#       gamma: {exclusiveMinimum: 0}
#       length: {enum: [within, total, unit]}
#       C_grid: {type: array, minItems: 1, items: {type: number, exclusiveMinimum: 0}}
#       gamma_grid: {minItems: 1, items: {exclusiveMinimum: 0}}
#       n_folds: {minimum: 2, maximum: 100}
#       default_gamma: {enum: [scale, auto]}
#       pca_variance: {exclusiveMinimum: 0, exclusiveMaximum: 1}
#       runs_per_fault: {minimum: 2, maximum: 100}
#       svm_rows: {minimum: 100}
#       seed: {minimum: 0, maximum: 1000000000}
#       n_seeds: {minimum: 1, maximum: 100}
#       sound_seeds: {minimum: 1, maximum: 100}
# ---

# %% [markdown]
# # LDA-SVM

# %% tags=["parameters", "hide-input"] folded="the parameters"
profile = "standard"
faults = [1, 5, 7, 12, 17]  # to tell from each other and from normal operation
max_dimensions = 5  # LDA gives at most one per fault
C = 4.7  # the penalty; the paper has 4.7
gamma = 0.14  # the kernel coefficient; the paper has 0.14
use_stated = True  # False tests the C and gamma that our own search finds
length = "within"  # of LDA's directions; or "total" or "unit"
C_grid = [1, 3, 10, 30, 100]
gamma_grid = [0.003, 0.01, 0.03, 0.1, 0.3]
n_folds = 5
shuffle_folds = True  # False keeps each fold's rows together in time
project_once = True  # project before folding, as the paper does
default_gamma = "scale"  # of the untuned SVM; "auto" is 1/d
scale_rivals = False  # True z-scores the variables for SVM and PCA-SVM
pca_variance = 0.9  # the share that the principal components hold
runs_per_fault = 3  # in the sound protocol, for training and again for testing
svm_rows = 6000  # in the sound protocol, the rows that an SVM learns from
seed = 0
n_seeds = 1  # of the searches that this run makes as published
sound_seeds = 3

# %% [markdown]
# ## At a glance
#
# Ji Fengcai, Yu Yunsong and Zhang Zaoxiao, of Xi'an Jiaotong University, diagnose faults in two
# steps. Linear discriminant analysis (LDA, 线性判别分析) squeezes the plant's 52 variables into
# the five directions that best separate the known faults. A support vector machine (SVM,
# 支持向量机), tuned by grid search, then draws curved borders between the faults in that small space.
#
# ```{glue} claims_table
# ```

# %% [markdown] assumes="defaults"
# The paper's numbers come back almost to the row. Its lead over a plain SVM comes back too, but
# only while that rival's variables are left unscaled. The verdicts rest on recorded searches with
# five seeds.

# %% [markdown]
# We could not confirm the paper's exact title, year or DOI, and we know its tables and figures only
# from its text.

# %% tags=["hide-input"] folded="the imports"
import numpy as np
import pandas as pd
from sklearn.discriminant_analysis import (
    LinearDiscriminantAnalysis,
    QuadraticDiscriminantAnalysis,
)
from sklearn.dummy import DummyClassifier
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import tepbook
from tepbook import plots
from tepbook.book import Ledger, Recording, SpecificationCurve, expect, record, table
from tepbook.evaluation import compare, rates_by_fault, summarise
from tepbook.methods import LDASVM, PCASVM, PlainSVM, TunedSVM
from tepbook.papers import lda_svm as paper
from tepbook.papers import tabulate

ledger, recording = Ledger(paper.PAPER, globals()), Recording("lda_svm", profile)
curve = SpecificationCurve(paper, recording, globals())
seeds = range(seed, seed + n_seeds)
dimensions = min(max_dimensions, len(faults))

# %% [markdown]
# ## The method
#
# ### LDA chooses where to look from
#
# Projecting data onto a line is like casting its shadow, and a shadow can hide a difference or
# show it. The direction in which the data vary most need not be the one in which the classes
# differ. In a plant it seldom is: variables swing together in normal operation, and a fault often
# shows as a small break in that pattern.

# %% tags=["remove-input"] caption="The same two classes, projected onto two directions. Along the direction of most variance their histograms overlap. LDA looks across the clouds and pulls them apart." alt="Two elongated clouds of points, shown twice with different arrows and a histogram under each. The histograms overlap on the left and are separate on the right."
plots.fisher_directions()

# %% [markdown]
# Let class $k$ of $N$ have $m_k$ rows with mean $\mu_k$, and let $\mu$ be the mean of all rows. The
# scatter *within* the classes and the scatter *between* them are
#
# $$
# \begin{aligned}
# S_w &= \sum_{k=1}^{N} \sum_{x \in \text{class } k} (x - \mu_k)(x - \mu_k)^\top, \\
# S_b &= \sum_{k=1}^{N} m_k (\mu_k - \mu)(\mu_k - \mu)^\top .
# \end{aligned}
# $$ (lda-scatter)
#
# A good direction $w$ spreads the means and keeps each class tight, so it maximises Fisher's ratio
#
# $$
# J(w) = \frac{w^\top S_b\, w}{w^\top S_w\, w} .
# $$ (lda-fisher)
#
# Setting the gradient of {eq}`lda-fisher` to zero gives an eigenvalue problem,
#
# $$
# S_b\, w = \lambda\, S_w\, w ,
# $$ (lda-eigen)
#
# in which $\lambda = J(w)$. The $d$ eigenvectors with the largest $\lambda$ are the columns of $W$,
# and a row $x$ becomes $z = W^\top (x - \mu)$. Since $N$ means span at most $N - 1$ directions, six
# classes allow $d \le 5$.
#
# ### The SVM draws the borders
#
# For two classes $y_i = \pm 1$, an SVM looks for the border with the widest margin on either side,
# and pays $C$ for each unit $\xi_i$ by which a row intrudes:
#
# $$
# \begin{gathered}
# \min_{v,\, b,\, \xi \ge 0} \; \tfrac12 \lVert v \rVert^2 + C \sum_i \xi_i \\
# \text{with} \quad y_i \left( v^\top \phi(z_i) + b \right) \ge 1 - \xi_i .
# \end{gathered}
# $$ (svm-margin)
#
# The map $\phi$ is never computed, because the solution needs only the *kernel*
# $K(z, z') = \phi(z)^\top \phi(z')$. A new row is classified by the sign of
#
# $$
# f(z) = \sum_i \alpha_i\, y_i\, K(z_i, z) + b ,
# $$ (svm-decision)
#
# where $0 \le \alpha_i \le C$ is zero except for the *support vectors*, the rows on or inside the
# margin. The paper uses the radial basis function (RBF) kernel,
#
# $$
# K(z, z') = \exp\left( -\gamma \lVert z - z' \rVert^2 \right) ,
# $$ (svm-rbf)
#
# so each support vector speaks for a neighbourhood whose radius is about $1/\sqrt{\gamma}$. With
# more than two classes, each pair gets its own SVM and they vote.
#
# | Symbol | Meaning | In `LDASVM` |
# |---|---|---|
# | $d$ | directions kept | `n_components` |
# | $W$ | the directions | `projection_.scalings_` |
# | $z$ | projected rows | `project(X)` |
# | $C$, $\gamma$ | penalty and kernel coefficient | `C`, `gamma` |
# | $K$ | RBF; or linear, polynomial or sigmoid, which the paper also defines | `kernel` |
# | $\alpha_i y_i$, $b$ | the fitted border | `svm_.dual_coef_`, `svm_.intercept_` |

# %% tags=["remove-input"] caption="The procedure. Everything is learnt offline from labelled history; online, a row costs one projection and one vote." alt="A flow chart. Offline: labelled history, LDA, grid search, fitted SVM. Online: a new row is projected, the SVMs vote, and a diagnosis results."
plots.flow_chart(
    {
        "Offline": [
            "Labelled\nhistory",
            "LDA finds\nthe directions",
            "Grid search\nfits the SVM",
        ],
        "Online": [
            "New row of\n52 variables",
            "Project",
            "Vote",
            "Normal, or\nwhich fault",
        ],
    },
    links=[
        ("LDA finds\nthe directions", "Project"),
        ("Grid search\nfits the SVM", "Vote"),
    ],
)

# %% [markdown]
# ## The experiment as published
#
# ### The data
#
# The paper uses the [classic files](classic-files), with their usual roles swapped. It trains on
# the last 40 hours of each long file and tests on the short files.

# %%
train, test = paper.published_split(faults)

classes = tepbook.plant.fault_table().loc[sorted([0, *faults]), ["disturbs", "kind"]]
table(
    classes.assign(
        training_rows=train.y.value_counts(), test_rows=test.y.value_counts()
    )
)

# %% [markdown]
# Training and test rows come from different runs, so the test is a fair one.

# %% [markdown] assumes="faults"
# The paper's choice covers three kinds of fault: steps, a random variation and pulses.

# %% [markdown]
# ### What the projection does

# %%
model = LDASVM(n_components=dimensions, length=length, C=C, gamma=gamma)
model.fit(train.X, train.y)
projected = model.project(train.X)

# %% tags=["hide-input"] caption="The training rows, raw and projected. LDA's directions are nested: the 3-, 4- and 5-dimensional projections share their first directions, so each panel shows the one that is new. Projections have no unit." alt="Scatter plots coloured by fault. The classes overlap in the raw variables and in the principal components, and move apart along the LDA directions."
directions = pd.DataFrame(projected).rename(columns=lambda k: f"direction {k + 1}")
components = (
    PCASVM(n_components=2, max_samples=100).fit(train.X, train.y).project(train.X)
)
panels = {
    "Two raw variables": train.X[["xmeas_1", "xmeas_9"]].set_axis(
        ["A feed (kscm/h)", "reactor temperature (°C)"], axis=1
    ),
    "PCA": pd.DataFrame(components, columns=["component 1", "component 2"]),
} | {f"LDA, d = {d}": directions.iloc[:, d - 2 : d] for d in range(2, dimensions + 1)}
plots.scatter_panels(panels, train.y)

# %% [markdown] assumes="faults length max_dimensions"
# Raw variables and principal components leave most faults on top of normal operation. Each LDA
# direction peels off another class. The random fault 12 is the exception: it stays a wide cloud that
# wraps around the normal rows. No straight border can part those two, which is why the second step is
# a kernel SVM.

# %% [markdown]
# ### How many directions?
#
# The paper settles $d$ before it tunes anything, so we use an SVM with scikit-learn's defaults.

# %% caption="Accuracy against the number of LDA directions, with an untuned SVM." alt="Two rising lines, for training and test accuracy, against the number of directions."
untuned = {
    d: LDASVM(n_components=d, length=length, C=1, gamma=default_gamma).fit(
        train.X, train.y
    )
    for d in range(1, dimensions + 1)
}
by_dimension = pd.DataFrame(
    [(m.score(train.X, train.y), m.score(test.X, test.y)) for m in untuned.values()],
    index=pd.Index(untuned, name="LDA directions, d"),
    columns=["training", "test"],
)
plots.curves(by_dimension)

# %% tags=["remove-input"]
expect(
    by_dimension["training"].is_monotonic_increasing, "every direction adds accuracy"
)

# %% [markdown] assumes="defaults"
# Every direction helps, so the best $d$ is simply the most that LDA can give.

# %% [markdown]
# ### The grid search
#
# Grid search (网格搜索) tries every pair of $C$ and $\gamma$. K-fold cross-validation (K 折交叉验证)
# scores a pair by training on all folds but one and testing on that one, in turn. The score is
# accuracy, although the paper's word for it, 查准率, usually means precision. We tune the paper's
# two rivals at the same time, over the same grid and the same folds.

# %%
published = compare(
    lambda seed: {
        method: paper.grid_search(method, globals(), train, seed)
        for method in paper.STUDIES
    },
    data=lambda seed: (train, test),
    seeds=seeds,
)

# %% tags=["hide-input"] caption="Cross-validated accuracy of LDA-SVM over the grid." alt="A heat map of accuracy over C and gamma, with a broad plateau. A star marks the paper's choice and a dot marks ours."
search = published.loc[("LDA-SVM", seed), "model"]
ours = tuple(search.best_params_.values())
declared = paper.PAPER.experiments["standard"]
whose = "the paper's" if (C, gamma) == (declared["C"], declared["gamma"]) else "your"
plots.search_surface(search.scores_, {f"{whose} choice": (C, gamma), "ours": ours})

# %% tags=["remove-input"]
plan = paper.plan(globals(), seeds, paper.STUDIES)
finished = [published.loc[(own["method"], own["seed"])] for own, _ in plan]
results = [
    paper.outcome(own["model"], globals(), train, test)
    | {"seconds": own["fit_seconds"] + own["predict_seconds"]}
    for own in finished
]
ledger.add_all(paper.findings(tabulate(plan, results)))
at_stated, at_best = results[0]["validation"]
record(our_C=ours[0], our_gamma=ours[1], at_stated=at_stated, at_best=at_best)
expect(at_best - at_stated < 0.01, "the two choices lie on one plateau")

# %% [markdown] assumes="defaults"
# Our search ends at $C$ = {glue:text}`our_C:g` and $\gamma$ = {glue:text}`our_gamma:g`. The position
# says little, because the surface has a broad plateau: our best scores
# {glue:text}`at_best:.1%` and the paper's pair {glue:text}`at_stated:.1%`. So we judge that claim by
# the score, and use the paper's pair for its other numbers.

# %% [markdown]
# ### The test

# %% assumes="C gamma use_stated" caption="What LDA-SVM calls each test row. The model has the paper's C and γ." alt="A confusion matrix with a dark diagonal. Most errors are faulty rows called normal."
if not use_stated:
    model = search.best_estimator_
result = tepbook.evaluate(model, test)
plots.confusion_matrix(result.confusion)

# %%
table(
    result.per_fault.iloc[:, :3],
    diagnosis_rate=".1%",
    detection_rate=".1%",
    delay_hours=".2f",
)

# %% tags=["remove-input"]
record(
    training_accuracy=model.score(train.X, train.y),
    test_accuracy=result.accuracy,
    mean_fault_rate=result.diagnosis_rate,
    false_alarm_rate=result.false_alarm_rate,
    reported_accuracy=paper.PAPER.claims["test_accuracy"].reported,
)
expect(result.per_fault["diagnosis_rate"].idxmin() == 17, "fault 17 is the hardest")

# %% [markdown] assumes="defaults"
# Accuracy is {glue:text}`training_accuracy:.1%` on the training rows and
# {glue:text}`test_accuracy:.1%` on the test rows. The paper gives its
# {glue:text}`reported_accuracy:.1%` once as the accuracy and once as the mean over the faults; that
# mean is {glue:text}`mean_fault_rate:.1%` here. Its text does not mention that
# {glue:text}`false_alarm_rate:.1%` of the normal rows raise an alarm. Laying the calls out in time
# shows where the errors come from.

# %% caption="The diagnosis at each moment of each test run. A strip of one colour would be perfect." alt="One coloured strip per test run. The strips are mostly their own fault's colour, with grey stretches at the start and within fault 17."
plots.calls(test, model.predict(test.X))

# %% [markdown] assumes="defaults"
# Errors gather just after the onset, where a step's first swings look like the random fault 12, and in
# the lulls between the pulses of fault 17. In a lull the plant really does look normal, and a method
# that judges each row alone has no memory to carry it through.

# %% [markdown]
# ### Against SVM and PCA-SVM
#
# The paper's table of this comparison is not available; its text says that LDA-SVM is both more
# accurate and faster.

# %% caption="The three tuned methods on the classic files." alt="Bar charts of test accuracy and of time for LDA-SVM, SVM and PCA-SVM."
plots.comparison(
    published, accuracy="test accuracy", fit_seconds="time to tune and fit (CPU s)"
)

# %% tags=["remove-input"]
mean_accuracy = published["accuracy"].groupby("method").mean()
expect(mean_accuracy.idxmax() == "LDA-SVM", "LDA-SVM is the most accurate")

# %% [markdown] assumes="defaults"
# It is both. But the text mentions no scaling, and so we gave the rivals none. Flows in thousands
# of kg/h then drown out compositions in mol % in the distance of {eq}`svm-rbf`, and they fill the
# first principal components. LDA is immune, since {eq}`lda-fisher` is a ratio.

# %% [markdown]
# These recorded searches give the rivals z-scores instead.

# %%
by_scaling = pd.DataFrame(
    {
        name: paper.accuracies(
            curve.further({"scale_rivals": scale}, paper.STUDIES).trials
        ).to_dict("list")
        for name, scale in {"raw variables": False, "z-scores": True}.items()
    }
)
table(by_scaling.rename_axis("test accuracy"), **dict.fromkeys(by_scaling, ".1%"))

# %% tags=["remove-input"]
scaled = by_scaling["z-scores"].map(np.mean)
expect(
    scaled["SVM"] > scaled["LDA-SVM"] > scaled["PCA-SVM"] + 0.05,
    "with z-scores the plain SVM is the most accurate, and PCA-SVM by far the least",
)

# %% [markdown] assumes="defaults"
# LDA remains a far better way to shrink the data than PCA. But not shrinking them is now better
# still. LDA keeps only the directions in which the class *means* differ, and drops those in which a
# fault changes the *spread*.

# %% [markdown]
# ## What the paper leaves open
#
# ### The declared reading
#
# | Choice | Parameter | Our reading, and why |
# |---|---|---|
# | The length of LDA's directions | `length` | Such that each class has a spread of 1, as in scikit-learn |
# | The model that is tested | `use_stated` | The one with the paper's $C$ and $\gamma$ |
# | Scaling for the rivals | `scale_rivals` | None: the text lists its steps, and scaling is not among them |
# | The number of folds | `n_folds` | 5, scikit-learn's default |
# | How folds are drawn | `shuffle_folds` | At random, as its text defines them |
# | LDA inside the folds? | `project_once` | No: its steps project first and search afterwards |
# | The grid | `C_grid`, `gamma_grid` | Half-decade steps over two decades each |
# | Principal components | `pca_variance` | Enough for 90% of the variance, a common rule |
# | The "default" SVM | `default_gamma` | scikit-learn's today: $C = 1$, $\gamma$ from the variance |
#
# We chose to leave the rivals unscaled after we had seen the results of both options.
#
# ### Where we depart from the paper
#
# - Its grid is not given, and was finer than ours, since it holds 4.7 and 0.14.
# - For unscaled rivals we divide the grid of $\gamma$ by the variables' mean variance. Otherwise
#   their kernel would be zero between any two rows.
#
# The method itself is scikit-learn's LDA and SVM, with our own faster code for the search and the
# votes. On the paper's split it gives every test row the same label as those two do when they are
# chained directly.
#
# ### Other readings
#
# A [specification curve](curves) shows the headline result under many readings at once.

# %% tags=["hide-input"] caption="The test accuracy under the declared reading and 36 others. Each column is a reading, and the dots below show its choices." alt="Two low steps on the left, for directions of unit length, and then a long row of points on the paper's line."
plots.specification_curve(curve)

# %% tags=["remove-input"]
ledger.add_declared(curve.declared)
ledger.add_others(*curve.others)
missed = curve.choices.loc[~curve.marks["reaches"], "LDA's directions give"]
expect(set(missed) == {"unit vectors"}, "only directions of unit length miss")
curve.summary()

# %% tags=["remove-input"]
curve.ranking()

# %% [markdown] assumes="defaults"
# Only one option misses. An eigenvector can have any length, and with a length of 1 the projected
# rows have a scale that suits neither the paper's $\gamma$ nor our grid. The choices about the
# rivals and the default SVM cannot touch this result. They decide other claims: in older
# scikit-learn and in LIBSVM the default is $\gamma = 1/d$, and tuning then gains little.

# %% tags=["remove-input"]
curve.commands()

# %% tags=["remove-input"]
recording.label()

# %% [markdown]
# ### Random folds flatter
#
# Rows three minutes apart are near twins. Random folds put one twin in training and the other in
# validation, so the score rewards memory. Folds of consecutive rows do not. From here on, the rivals
# get z-scores.

# %%
splitters = {
    f"{k} random folds": StratifiedKFold(k, shuffle=True, random_state=seed)
    for k in (3, 5, 10)
}
splitters["5 blocks of time"] = tepbook.BlockFolds(5)
scaled_svm = PlainSVM(C=10, gamma="scale").fit(train.X, train.y)

estimates = pd.DataFrame().rename_axis("accuracy on")
for name, finalist in {"LDA-SVM": model, "SVM": scaled_svm}.items():
    for kind, cv in splitters.items():
        scores = cross_val_score(finalist, train.X, train.y, cv=cv)
        estimates.loc[kind, name] = scores.mean()
    estimates.loc["the test runs", name] = finalist.score(test.X, test.y)
table(estimates, **dict.fromkeys(estimates, ".1%"))

# %% tags=["remove-input"]
flattery = estimates.loc["5 random folds"] - estimates.loc["the test runs"]
record(
    svm_flattery=100 * flattery["SVM"],
    first_block=scores[0],
    later_blocks=scores[1:].mean(),
)
expect(
    flattery["SVM"] > max(flattery["LDA-SVM"], 0.02),
    "random folds flatter the SVM most",
)
expect(
    (estimates.loc["5 blocks of time"] < estimates.loc["the test runs"]).all(),
    "blocks of time underestimate the test accuracy",
)
expect(scores.argmin() == 0, "the first block of time is the hardest")

# %% [markdown] assumes="defaults"
# The number of folds hardly matters; how they are drawn does. Random folds promise the plain SVM
# {glue:text}`svm_flattery:.1f` points more than it delivers. Blocks of time err the other way here. The
# first block holds each fault's whole transient, which the others cannot teach: the SVM scores
# {glue:text}`first_block:.0%` there and {glue:text}`later_blocks:.0%` on the rest. Only whole held-out
# runs have the right mix.

# %% [markdown]
# ### More components help PCA-SVM

# %%
variants = [
    PCASVM(n_components=kept, C=10, gamma="scale").fit(train.X, train.y)
    for kept in (5, 0.8, 0.9, 0.99, 0.9999)
]
by_components = pd.DataFrame(
    {
        "components": variant.projection_[-1].n_components_,
        "variance_held": variant.projection_[-1].explained_variance_ratio_.sum(),
        "test_accuracy": variant.score(test.X, test.y),
    }
    for variant in variants
)
table(by_components, variance_held=".2%", test_accuracy=".1%")

# %% tags=["remove-input"]
expect(
    by_components["test_accuracy"].is_monotonic_increasing,
    "more components are always better",
)

# %% [markdown] assumes="defaults"
# PCA-SVM gains at every step. The last tenth of the variance,
# which PCA is used to discard, holds much of what tells faults apart.

# %% [markdown]
# ## Under the sound protocol
#
# One run per fault cannot show how much of a result is luck. So for each seed we simulate fresh runs
# of 48 hours, {glue:text}`runs_per_fault` per class to train on and as many to test on. Tuning holds
# out whole runs and refits the projection in each fold. The normal rows before each onset count too.
# To save time, each SVM learns from {glue:text}`svm_rows:,d` of the rows and is tuned on half as many.
#
# Three baselines join in. One always answers "normal". LDA alone draws straight borders. Quadratic
# discriminant analysis (QDA) fits a Gaussian with its own covariance to each class.


# %%
def baselines():
    return {
        "QDA": make_pipeline(
            StandardScaler(), QuadraticDiscriminantAnalysis(reg_param=1e-3)
        ),
        "LDA alone": LinearDiscriminantAnalysis(),
        "Always normal": DummyClassifier(strategy="constant", constant=0),
    }


def tuned(seed):
    methods = {
        "LDA-SVM": LDASVM(n_components=dimensions, max_samples=svm_rows),
        "SVM": PlainSVM(max_samples=svm_rows),
        "PCA-SVM": PCASVM(n_components=pca_variance, max_samples=svm_rows),
    }
    grid = {"C": C_grid, "gamma": gamma_grid, "max_samples": svm_rows // 2}
    cv = tepbook.RunFolds(min(runs_per_fault, 3))
    return {
        name: TunedSVM(method, **grid, cv=cv, n_jobs=-1, random_state=seed)
        for name, method in methods.items()
    }


# %% caption="Diagnosis rate and false alarms on fresh runs. Bars are means and dots are seeds." alt="Bar charts of the mean diagnosis rate and of the false-alarm rate for three SVMs and three baselines."
sound = compare(
    lambda seed: tuned(seed) | baselines(),
    data=lambda seed: paper.fresh_split(faults, runs_per_fault, seed),
    seeds=range(seed, seed + sound_seeds),
)
plots.comparison(
    sound, diagnosis_rate="mean diagnosis rate", false_alarm_rate="false alarms"
)

# %% tags=["remove-input"]
accuracy = sound["accuracy"].unstack("method")
seconds = (sound["fit_seconds"] + sound["predict_seconds"]).unstack("method")
ledger.add_all(paper.comparison(accuracy, seconds), sound=True)
sound_accuracy = accuracy.mean()
ledger.add("test_accuracy", *sound.loc["LDA-SVM", "accuracy"], sound=True)
ledger.add("mean_fault_rate", *sound.loc["LDA-SVM", "diagnosis_rate"], sound=True)
if 1 in faults:
    rates = [
        each.per_fault.loc[1, "diagnosis_rate"]
        for each in sound.loc["LDA-SVM", "evaluation"]
    ]
    ledger.add("fault_1_rate", *rates, sound=True)
record(sound_accuracy=sound_accuracy["LDA-SVM"], qda_accuracy=sound_accuracy["QDA"])
expect(
    abs(sound_accuracy["LDA-SVM"] - result.accuracy) < 0.03,
    "the accuracy holds on fresh runs",
)
expect(sound_accuracy.idxmax() == "QDA", "QDA is the most accurate")
table(summarise(sound, accuracy=".1%", fit_seconds=".2f", predict_seconds=".2f"))

# %% [markdown] assumes="defaults"
# The paper's result is no accident of its files: LDA-SVM scores {glue:text}`sound_accuracy:.1%` on
# fresh runs. Yet QDA, with nothing tuned, scores {glue:text}`qda_accuracy:.1%`. It notices changes of
# spread as well as of mean.

# %% [markdown]
# ### All 21 faults
#
# The paper's five faults are among the easy ones. Here is the sound protocol on all 21, with
# each method's default settings and as many LDA directions as there are faults.

# %% caption="The share of each fault's rows that is diagnosed correctly, averaged over the seeds, when all 21 faults and normal operation compete." alt="A heat map with a row per method and a column per fault. Faults 3, 9 and 15 are pale for every method."
everything = compare(
    lambda seed: {
        "LDA-SVM": LDASVM(max_samples=svm_rows, random_state=seed),
        "SVM": PlainSVM(max_samples=svm_rows, random_state=seed),
        **baselines(),
    },
    data=lambda seed: paper.fresh_split(range(1, 22), runs_per_fault, seed),
    seeds=range(seed, seed + sound_seeds),
).drop("Always normal", level="method")
rates = rates_by_fault(everything)
plots.rate_map(rates)

# %% tags=["remove-input"]
record(all_faults_rate=rates["LDA-SVM"].mean())
expect(
    rates.loc[[3, 9, 15]].max(axis=None) < 0.5,
    "every method misses most of faults 3, 9 and 15",
)
table(summarise(everything, diagnosis_rate=".1%", false_alarm_rate=".1%"))

# %% [markdown] assumes="defaults"
# LDA-SVM's mean rate falls to {glue:text}`all_faults_rate:.1%`. Faults 3, 9 and 15 defeat every
# method, because the controllers absorb them and a single row looks normal. Read the two columns
# together: a method can raise its diagnosis rate by guessing those faults, and pays in false alarms.

# %% [markdown]
# ## When to use it
#
# Use LDA-SVM when you have labelled history of a few faults that *shift* the process, and you want a
# model that is quick to tune and that you can plot. It needs no scaling, and its scatter plots show an
# operator why a call was made.
#
# Look elsewhere for faults that make variables noisier or that come and go, and try QDA first in any
# case. And remember that it must answer with a class that it knows: it cannot say "this is new".
#
# ## Exercises
#
# ```{exercise} Other kernels
# :label: lda-kernels
#
# The paper also defines linear, polynomial and sigmoid kernels. Which fault do you expect a linear
# kernel to lose? Check it.
# ```
#
# ```{solution-start} lda-kernels
# :class: dropdown
# ```

# %%
by_kernel = {}
for kernel in ("rbf", "linear", "poly", "sigmoid"):
    variant = LDASVM(
        n_components=dimensions, kernel=kernel, C=1, gamma="scale", degree=2, coef0=1
    )
    evaluation = tepbook.evaluate(variant.fit(train.X, train.y), test)
    by_kernel[kernel] = evaluation.per_fault["diagnosis_rate"]
by_kernel = pd.DataFrame(by_kernel)
table(by_kernel, **dict.fromkeys(by_kernel, ".0%"))

# %% tags=["remove-input"]
expect(
    (by_kernel["rbf"] - by_kernel["linear"]).idxmax() == 12,
    "a linear kernel loses most on fault 12",
)

# %% [markdown] assumes="defaults"
# Fault 12, the cloud around the normal rows. A polynomial of degree 2 can draw a curved border, and
# wins most of that loss back.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} LDA by hand
# :label: lda-by-hand
#
# Build $S_w$ and $S_b$ from {eq}`lda-scatter` and solve {eq}`lda-eigen` with `scipy.linalg.eigh`.
# How many eigenvalues are not zero? Does your first direction agree with the model's?
# ```
#
# ```{solution-start} lda-by-hand
# :class: dropdown
# ```

# %%
from scipy.linalg import eigh

class_mean = train.X.groupby(train.y).transform("mean")
within, between = train.X - class_mean, class_mean - train.X.mean()
ratios, vectors = eigh(between.T @ between, within.T @ within)

agreement = np.corrcoef(train.X @ vectors[:, -1], projected[:, 0])[0, 1]
print("largest eigenvalues:", abs(ratios[::-1][: len(faults) + 2]).round(3))
print(f"correlation with the model's first direction: {abs(agreement):.4f}")

# %% [markdown]
# There is one for each fault, that is, one fewer than there are classes. An eigenvector's sign and
# length are arbitrary, so we compare directions by the correlation of the projected rows.
#
# ```{solution-end}
# ```
#
# ```{exercise} A fault that it was never taught
# :label: lda-untaught
#
# Run the model on the classic files of faults that it has not seen. What would an operator be told?
# ```
#
# ```{solution-start} lda-untaught
# :class: dropdown
# ```

# %% caption="What the model says during faults that were not in its training data." alt="Coloured strips for untaught faults, filled with the colours of taught faults and of normal operation."
untaught = [fault for fault in (2, 4, 8, 14) if fault not in faults] or [0]
unseen = tepbook.load_classic("train", faults=untaught)
plots.calls(unseen, model.predict(unseen.X))

# %% [markdown]
# The operator is told either that all is well or that some other fault has struck, and nothing marks
# these answers as less trustworthy than the right ones. A classifier in a real plant needs a separate
# check that the present state resembles *any* of its classes.
#
# ```{solution-end}
# ```
#
# ```{exercise} Fewer false alarms
# :label: lda-vote
#
# Replace each call by the most frequent of the last few calls in the same run. What happens to the
# false alarms, and what does it cost?
# ```
#
# ```{solution-start} lda-vote
# :class: dropdown
# ```

# %%
said = pd.get_dummies(pd.Series(model.predict(test.X), test.X.index))
votes = {}
for window in (1, 5, 15):
    recent = said.groupby("run").rolling(window, min_periods=1).sum()
    smoothed = tepbook.evaluation.evaluate_predictions(recent.idxmax(axis=1), test)
    votes[window] = smoothed.summary() | {
        "delay_hours": smoothed.per_fault["delay_hours"].mean()
    }
votes = pd.DataFrame(votes).T.rename_axis("rows that vote").iloc[:, [1, 3, 4]]
table(votes, diagnosis_rate=".1%", false_alarm_rate=".1%", delay_hours=".2f")

# %% tags=["remove-input"]
expect(
    votes["false_alarm_rate"].is_monotonic_decreasing
    and votes["delay_hours"].is_monotonic_increasing,
    "a longer vote gives fewer false alarms and more delay",
)

# %% [markdown] assumes="defaults"
# False alarms are mostly brief, so a vote removes many of them. The price is delay: a real fault must
# win half of the window before it is announced.

# %% [markdown]
# ```{solution-end}
# ```

# %% tags=["remove-input"]
record(runs_per_fault=runs_per_fault, svm_rows=svm_rows)
ledger.close()

# %% [markdown]
# ## Homework
#
# These exercises are checked. Put your name in the next cell, because your data follow from it.
# Then write your code in place of each `...`, and run the check below it. The homework needs no
# cell from earlier in this page.
#
# `data.X` holds five variables of three runs, as z-scores, and `data.y` holds their classes.

# %%
import numpy as np

from tepbook.book import Homework

homework = Homework("lda_svm", student="your name")
data = homework.data

# %% [markdown]
# ```{exercise-start} Fisher's ratio
# :label: lda-homework-fisher-ratio
# ```
#
# Return $J(w)$ of {eq}`lda-fisher` for the rows `X`, their classes `y` and a direction `w`.


# %%
def fisher_ratio(X, y, w):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} lda-homework-fisher-ratio
# :class: dropdown
# ```


# %%
def fisher_ratio(X, y, w):
    z = X @ w
    means = np.array([z[y == label].mean() for label in y])  # of each row's class
    return np.sum((means - z.mean()) ** 2) / np.sum((z - means) ** 2)


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(fisher_ratio)

# %% [markdown]
# ```{exercise-start} The RBF kernel
# :label: lda-homework-rbf-kernel
# ```
#
# Return $K$ of {eq}`svm-rbf`, with a row for each row of `A` and a column for each row of `B`.


# %%
def rbf_kernel(A, B, gamma):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} lda-homework-rbf-kernel
# :class: dropdown
# ```


# %%
def rbf_kernel(A, B, gamma):
    squared_distances = np.sum((A[:, None] - B[None]) ** 2, axis=2)
    return np.exp(-gamma * squared_distances)


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(rbf_kernel)

# %% [markdown]
# ```{exercise-start} Your own number
# :label: lda-homework-my-number
# ```
#
# In your data, which single variable separates the classes best? Return its ratio $J$.


# %%
def my_number():
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} lda-homework-my-number
# :class: dropdown
# ```


# %%
def my_number():
    return max(fisher_ratio(data.X, data.y, w) for w in np.eye(5))


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(my_number)
homework.progress()

# %% tags=["remove-input", "solution"]
from tepbook.book import expect

expect(len(homework.passed) == 3, "the solutions pass their checks")
