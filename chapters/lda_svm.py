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
# Ji Fengcai, Yu Yunsong and Zhang Zaoxiao, of Xi'an Jiaotong University, diagnose faults
# in two steps. First, linear discriminant analysis (LDA, 线性判别分析) reduces the plant's 52
# variables to the five directions that best separate the known faults. Then a support
# vector machine (SVM, 支持向量机), tuned by a grid search, draws curved borders between the
# faults in that small space. The model gives a class to each *row*, which is one sample
# of all the variables.
#
# ```{glue} claims_table
# ```

# %% [markdown] assumes="defaults"
# The paper's numbers come back almost exactly when we repeat its experiment. We also find that
# LDA-SVM beats a plain SVM, as the paper says, but only if the plain SVM is given unscaled
# variables. The verdicts come from recorded searches with five seeds.

# %% [markdown]
# We could not confirm the paper's exact title, year or DOI, and we know its tables and figures only
# from its text.

# %% [markdown]
# The code in this chapter uses these general libraries.

# %%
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

# %% [markdown]
# It also uses the book's own library, in which `paper` holds this paper's experiment and claims.
# The `ledger` will collect our results, while `recording` and `curve` give the results of slow
# experiments that were run in advance.
# %%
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
# Projecting data onto a line is like casting its shadow, and a shadow can hide a difference or show
# it. Principal component analysis (PCA) chooses the direction in which the data vary most. LDA
# chooses the direction in which the classes differ most. In a plant these are seldom the same,
# because the variables move up and down together in normal operation, and a fault often shows as a
# small break in that pattern.

# %% tags=["remove-input"] caption="The same two classes, projected onto two directions. Along the direction of most variance their histograms overlap. LDA looks across the clouds and pulls them apart." alt="Two elongated clouds of points, shown twice with different arrows and a histogram under each. The histograms overlap on the left and are separate on the right."
plots.fisher_directions()

# %% [markdown]
# Here is a small example with two variables. The normal rows are (0, 0), (2, 3) and (4, 4), and the
# faulty rows are (1, −1), (3, 2) and (5, 3). We project them in two ways, by adding the variables
# and by subtracting the second from the first.
#
# | Projection | Normal rows | Faulty rows | The two means |
# |---|---|---|---|
# | The sum | 0, 5, 8 | 0, 5, 8 | 4.33 and 4.33 |
# | The difference | 0, −1, 0 | 2, 1, 2 | −0.33 and 1.67 |
#
# The sum varies much more, but it cannot tell the classes apart. The difference separates them
# completely, because the two means are far apart compared with the spread inside each class. LDA
# finds the direction for which this comparison is best.
#
# In general, let there be $N$ classes. Class $k$ has $m_k$ rows with mean $\mu_k$, and $\mu$ is the
# mean of all rows. The spread *within* the classes and the spread *between* them are measured by
# two scatter matrices,
#
# $$
# \begin{aligned}
# S_w &= \sum_{k=1}^{N} \sum_{x \in \text{class } k} (x - \mu_k)(x - \mu_k)^\top, \\
# S_b &= \sum_{k=1}^{N} m_k (\mu_k - \mu)(\mu_k - \mu)^\top .
# \end{aligned}
# $$ (lda-scatter)
#
# A good direction $w$ moves the class means apart and keeps each class tight, so it maximises
# Fisher's ratio
#
# $$
# J(w) = \frac{w^\top S_b\, w}{w^\top S_w\, w} .
# $$ (lda-fisher)
#
# In the example, the sum is $w = (1, 1)$ and has $J = 0$. The difference is $w = (1, -1)$. Each
# class mean then lies 1 away from the overall mean, so the numerator is $3 \times 1^2 + 3 \times
# 1^2 = 6$. The squared distances of the rows from their class means add up to $4/3$, and so $J =
# 4.5$.
#
# Setting the gradient of {eq}`lda-fisher` to zero gives an eigenvalue problem,
#
# $$
# S_b\, w = \lambda\, S_w\, w ,
# $$ (lda-eigen)
#
# in which $\lambda = J(w)$. The $d$ eigenvectors with the largest $\lambda$ are the columns of a
# matrix $W$, and a row $x$ is projected to $z = W^\top (x - \mu)$. Since $N$ class means span at
# most $N - 1$ directions, six classes allow $d \le 5$.
#
# ### The SVM draws the borders
#
# Suppose that, after the projection, the normal rows lie at 0 and 1, and the faulty rows lie at 3
# and 6. Any border between 1 and 3 separates them. An SVM puts the border at 2, because that leaves
# the widest empty strip, or *margin*, on both sides. It computes $f(z) = z - 2$, which is $-1$ at
# the nearest normal row and $+1$ at the nearest faulty row, and it calls a row faulty if $f$ is
# positive. Only the rows at 1 and 3 decide where the border lies, and they are called the *support
# vectors*.
#
# Real classes overlap, so some rows must be allowed inside the margin. Let row $z_i$ have the class
# $y_i = \pm 1$, and let $\xi_i$ measure how far it intrudes. The SVM chooses the weights $v$ and
# the offset $b$ of the border by solving
#
# $$
# \begin{gathered}
# \min_{v,\, b,\, \xi \ge 0} \; \tfrac12 \lVert v \rVert^2 + C \sum_i \xi_i \\
# \text{with} \quad y_i \left( v^\top \phi(z_i) + b \right) \ge 1 - \xi_i .
# \end{gathered}
# $$ (svm-margin)
#
# A short $v$ means a wide margin, and the penalty $C$ is the price of intruding. The example has
# $\phi(z) = z$, $v = 1$ and $b = -2$. For a curved border, $\phi$ maps each row into a space with
# many more dimensions. This map is never computed, because the solution needs only the *kernel*
# $K(z, z') = \phi(z)^\top \phi(z')$, which measures how similar two rows are. A new row is
# classified by the sign of
#
# $$
# f(z) = \sum_i \alpha_i\, y_i\, K(z_i, z) + b ,
# $$ (svm-decision)
#
# where each weight $\alpha_i$ lies between 0 and $C$. It is zero except for the support vectors,
# which are the rows on or inside the margin. The paper uses the radial basis function (RBF) kernel,
#
# $$
# K(z, z') = \exp\left( -\gamma \lVert z - z' \rVert^2 \right) ,
# $$ (svm-rbf)
#
# so each support vector influences only the rows within a distance of about $1/\sqrt{\gamma}$. With
# more than two classes, each pair of classes gets its own SVM, and the class with the most votes
# wins.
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
#
# We fit `LDASVM` to the training rows, and ask it for their projection.

# %%
model = LDASVM(n_components=dimensions, length=length, C=C, gamma=gamma)
model.fit(train.X, train.y)
projected = model.project(train.X)

# %% [markdown]
# For comparison, we also plot two raw variables, and the first two principal components from
# `PCASVM`.

# %% caption="The training rows, raw and projected. LDA's directions are nested: the 3-, 4- and 5-dimensional projections share their first directions, so each panel shows the one that is new. Projections have no unit." alt="Scatter plots coloured by fault. The classes overlap in the raw variables and in the principal components, and move apart along the LDA directions."
pca = PCASVM(n_components=2, max_samples=100).fit(train.X, train.y)
panels = {
    "Two raw variables": train.X[["xmeas_1", "xmeas_9"]].set_axis(
        ["A feed (kscm/h)", "reactor temperature (°C)"], axis=1
    ),
    "PCA": pd.DataFrame(pca.project(train.X), columns=["component 1", "component 2"]),
}
directions = pd.DataFrame(projected).rename(columns=lambda k: f"direction {k + 1}")
for d in range(2, dimensions + 1):
    panels[f"LDA, d = {d}"] = directions.iloc[:, d - 2 : d]
plots.scatter_panels(panels, train.y)

# %% [markdown] assumes="faults length max_dimensions"
# In the raw variables and in the principal components, most faults lie on top of normal operation.
# Each LDA direction separates one more class from the rest. The exception is fault 12, a random
# variation, which remains a wide cloud around the normal rows. No straight border can separate
# those two classes, and that is why the second step is an SVM with a curved border.

# %% [markdown]
# ### How many directions?
#
# The paper chooses $d$ before it tunes anything, so here the SVM is untuned. It has $C = 1$, and
# `default_gamma` names the rule that sets $\gamma$. With the rule `"scale"`, these are the default
# settings of scikit-learn's SVM.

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
# Grid search (网格搜索) tries every pair of values of $C$ and $\gamma$ from two lists.
# K-fold cross-validation (K 折交叉验证) gives each pair a score. It cuts the training rows
# into parts, called *folds*, and each fold in turn is used to test a model that was
# trained on the others. The score is the accuracy, although the paper's word for it,
# 查准率, usually means precision.
#
# We tune the paper's two rivals at the same time, with the same folds. One is a plain SVM on all
# the variables, and the other is PCA-SVM, which uses principal components in place of LDA.
# `paper.grid_search` wraps each method in a `TunedSVM`, and `compare` fits it and scores it on the
# test runs.

# %%
published = compare(
    lambda seed: {
        method: paper.grid_search(method, globals(), train, seed)
        for method in paper.STUDIES
    },
    data=lambda seed: (train, test),
    seeds=seeds,
)

# %% [markdown]
# The figure shows the score of every pair in the search for LDA-SVM.

# %% caption="Cross-validated accuracy of LDA-SVM over the grid." alt="A heat map of accuracy over C and gamma, with a broad plateau. A star marks the paper's choice and a dot marks ours."
search = published.loc[("LDA-SVM", seed), "model"]
ours = tuple(search.best_params_.values())
declared = paper.PAPER.experiments["standard"]
whose = "the paper's" if (C, gamma) == (declared["C"], declared["gamma"]) else "your"
plots.search_surface(search.scores_, {f"{whose} choice": (C, gamma), "ours": ours})

# %% [markdown]
# We now enter the results in the *ledger*, which compares them with the paper's claims and makes
# the table at the top of this page. `paper.outcome` takes from each finished search the scores that
# those claims need.

# %%
plan = paper.plan(globals(), seeds, paper.STUDIES)
finished = [published.loc[(own["method"], own["seed"])] for own, _ in plan]
results = [
    paper.outcome(own["model"], globals(), train, test)
    | {"seconds": own["fit_seconds"] + own["predict_seconds"]}
    for own in finished
]
ledger.add_all(paper.findings(tabulate(plan, results)))

# %% tags=["remove-input"]
at_stated, at_best = results[0]["validation"]
record(our_C=ours[0], our_gamma=ours[1], at_stated=at_stated, at_best=at_best)
expect(at_best - at_stated < 0.01, "the two choices lie on one plateau")

# %% [markdown] assumes="defaults"
# Our search ends at $C$ = {glue:text}`our_C:g` and $\gamma$ = {glue:text}`our_gamma:g`. The exact
# position matters little, because a wide region of the grid scores almost equally well. Our best
# pair scores {glue:text}`at_best:.1%`, and the paper's pair scores {glue:text}`at_stated:.1%`. So
# we judge the paper's choice by its score and not by its position, and we use the paper's pair to
# check its other numbers.

# %% [markdown]
# ### The test
#
# Now we score the model on the test runs. The confusion matrix compares the true class of each row
# with the class that the model gave it.

# %% assumes="C gamma use_stated" caption="What LDA-SVM calls each test row. The model has the paper's C and γ." alt="A confusion matrix with a dark diagonal. Most errors are faulty rows called normal."
if not use_stated:
    model = search.best_estimator_
result = tepbook.evaluate(model, test)
plots.confusion_matrix(result.confusion)

# %% [markdown]
# The next table has three scores for each fault. The *diagnosis rate* is the share of its rows that
# get the right label. The *detection rate* is the share that raise any alarm, even with a wrong
# label. The *delay* is the time from the start of the fault to the first alarm.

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
# The accuracy is {glue:text}`training_accuracy:.1%` on the training rows and
# {glue:text}`test_accuracy:.1%` on the test rows. The paper reports
# {glue:text}`reported_accuracy:.1%`, which it calls the accuracy in one place and the mean rate
# over the faults in another. Our mean rate over the faults is {glue:text}`mean_fault_rate:.1%`. We
# also find that {glue:text}`false_alarm_rate:.1%` of the normal rows raise an alarm, which the
# paper's text does not mention. To see where the errors come from, we plot the model's answers
# against time.

# %% caption="The diagnosis at each moment of each test run. A strip of one colour would be perfect." alt="One coloured strip per test run. The strips are mostly their own fault's colour, with grey stretches at the start and within fault 17."
plots.calls(test, model.predict(test.X))

# %% [markdown] assumes="defaults"
# Most errors are in two places. Just after a step fault begins, the variables swing widely, and the
# model mistakes this for the random fault 12. And between the pulses of fault 17, the plant really
# does look normal. A method that judges each row alone cannot remember that there was a pulse a
# moment ago.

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
# We also find that LDA-SVM is both more accurate and faster. But the paper mentions no scaling, so
# we gave its two rivals unscaled variables. Flows are then measured in thousands of kg/h and
# compositions in a few mol %. The flows dominate the distance in {eq}`svm-rbf`, and they also
# dominate the first principal components. LDA does not have this problem, because the units cancel
# in the ratio {eq}`lda-fisher`.

# %% [markdown]
# A fairer test gives the rivals *z-scores*, which means that each variable is scaled to a mean of 0
# and a standard deviation of 1. The next table compares both cases. Its searches have three seeds
# each. They were computed in advance, and the book keeps their *recorded* results.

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
# LDA is still a much better way to reduce the data than PCA. But the plain SVM, which does not
# reduce them at all, is now the most accurate. LDA keeps only the directions in which the class
# *means* differ, so it can lose directions in which a fault changes only the *spread*.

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
# | The length of LDA's directions | `length` | Such that the spread within the classes is 1, as in scikit-learn |
# | The model that is tested | `use_stated` | The one with the paper's $C$ and $\gamma$ |
# | Scaling for the rivals | `scale_rivals` | None: the text lists its steps, and scaling is not among them |
# | The number of folds | `n_folds` | 5, scikit-learn's default |
# | How folds are drawn | `shuffle_folds` | At random, as the text defines them |
# | Is LDA fitted again in each fold? | `project_once` | No: the paper projects first and searches afterwards |
# | The grid | `C_grid`, `gamma_grid` | Five values each, with a factor of about 3 between them |
# | Principal components | `pca_variance` | Enough to hold 90% of the variance, which is a common rule |
# | The "default" SVM | `default_gamma` | As in scikit-learn today: $C = 1$, and $\gamma$ is set from the variance |
#
# We chose to leave the rivals unscaled after we had seen the results of both options.
#
# ### Where we depart from the paper
#
# - Its grid is not given. It must have been finer than ours, since it holds 4.7 and 0.14.
# - For unscaled rivals we divide the grid of $\gamma$ by the variables' mean variance. Otherwise
#   their kernel would be zero between any two rows.
#
# The method itself is scikit-learn's LDA and SVM, with our own faster code for the search and the
# votes. On the paper's split, it gives every test row the same label as a plain pipeline of those
# two.
#
# ### Other readings
#
# Would another reading change the result? A [specification curve](curves) answers this by showing
# the main result under many readings at once.

# %% caption="The test accuracy under the declared reading and 36 others. Each column is a reading, and the dots below show its choices." alt="Two low steps on the left, for directions of unit length, and then a long row of points on the paper's line."
plots.specification_curve(curve)

# %% [markdown]
# We now enter these recorded trials in the ledger. The declared reading decides each verdict. The
# other readings show whether a claim that fails could hold under different choices.

# %%
ledger.add_declared(curve.declared)
ledger.add_others(*curve.others)
curve.summary()

# %% tags=["remove-input"]
missed = curve.choices.loc[~curve.marks["reaches"], "LDA's directions give"]
expect(set(missed) == {"unit vectors"}, "only directions of unit length miss")

# %% [markdown]
# The next table ranks the choices by how much they change the result.

# %%
curve.ranking()

# %% [markdown] assumes="defaults"
# The paper's accuracy is missed only when LDA's directions have a length of 1. An eigenvector can
# have any length, and with this one the projected rows have a scale that suits neither the paper's
# $\gamma$ nor our grid. The choices about the rivals and about the default SVM cannot change this
# accuracy, but they do decide other claims. For example, the default in LIBSVM and in older
# versions of scikit-learn is $\gamma = 1/d$, and tuning improves little on that.

# %% [markdown]
# You can run any of these readings yourself, with a command from this list.

# %%
curve.commands()

# %% tags=["remove-input"]
recording.label()

# %% [markdown]
# ### Random folds give too high a score
#
# Two rows that are three minutes apart are almost the same. Random folds often put one of them in
# the training set and the other in the validation set, so a model can score well just by
# remembering rows. Folds made of consecutive rows avoid this. We compare both kinds of fold with
# the accuracy on the test runs. From here on, the rivals get z-scores.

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

# %% [markdown]
# The next cell subtracts the accuracy on the test runs from the estimate of five random folds.

# %%
flattery = estimates.loc["5 random folds"] - estimates.loc["the test runs"]
table(flattery.rename_axis("method").to_frame("difference"), difference="+.1%")

# %% tags=["remove-input"]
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
# The number of folds hardly matters, but the way in which they are drawn does. For the plain SVM,
# random folds give an accuracy that is {glue:text}`svm_flattery:.1f` percentage points higher than
# on the test runs. Blocks of time give too low an estimate here. The first block holds the
# beginning of each fault, when the plant is still changing quickly, and the later blocks have no
# similar rows to learn from. The SVM scores {glue:text}`first_block:.0%` on the first block and
# {glue:text}`later_blocks:.0%` on the others. The best estimate comes from holding out whole runs,
# because both sets then have early and late rows.

# %% [markdown]
# ### More components help PCA-SVM
#
# PCA-SVM may do badly because it keeps too few principal components. We try five of them, and then
# enough to hold a growing share of the variance.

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
# The accuracy rises with every increase in the number of components. PCA is usually used to discard
# the last tenth of the variance, but here that part holds much of the information that tells the
# faults apart.

# %% [markdown]
# ## Under the sound protocol
#
# The classic files have one run per fault, which cannot show how much of a result is luck. The
# *sound protocol* is the book's own test of every method. For each seed we simulate fresh runs of
# 48 hours, {glue:text}`runs_per_fault` per class to train on and as many to test on. The normal
# rows before each fault begins are used too.
#
# We add three simple methods as baselines. Quadratic discriminant analysis (QDA) fits a Gaussian
# distribution with its own covariance to each class. LDA alone, without the SVM, draws straight
# borders. The third baseline always answers "normal".


# %%
def baselines():
    return {
        "QDA": make_pipeline(
            StandardScaler(), QuadraticDiscriminantAnalysis(reg_param=1e-3)
        ),
        "LDA alone": LinearDiscriminantAnalysis(),
        "Always normal": DummyClassifier(strategy="constant", constant=0),
    }


# %% [markdown]
# `TunedSVM` tunes each of the three SVMs. Its folds hold out whole runs, and it fits the projection
# again in each fold. To save time, each SVM learns from at most about {glue:text}`svm_rows:,d` of
# the rows, and is tuned on half as many.


# %%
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


# %% [markdown]
# For each seed, `compare` makes the runs, fits all six methods and scores them on the test runs.

# %% caption="Diagnosis rate and false alarms on fresh runs. Bars are means and dots are seeds." alt="Bar charts of the mean diagnosis rate and of the false-alarm rate for three SVMs and three baselines."
sound = compare(
    lambda seed: tuned(seed) | baselines(),
    data=lambda seed: paper.fresh_split(faults, runs_per_fault, seed),
    seeds=range(seed, seed + sound_seeds),
)
plots.comparison(
    sound, diagnosis_rate="mean diagnosis rate", false_alarm_rate="false alarms"
)

# %% [markdown]
# We enter these results in the ledger too. They appear beside the verdicts but do not change them,
# because the paper did not use this protocol.

# %%
accuracy = sound["accuracy"].unstack("method")
seconds = (sound["fit_seconds"] + sound["predict_seconds"]).unstack("method")
ledger.add_all(paper.comparison(accuracy, seconds), sound=True)
ledger.add("test_accuracy", *sound.loc["LDA-SVM", "accuracy"], sound=True)
ledger.add("mean_fault_rate", *sound.loc["LDA-SVM", "diagnosis_rate"], sound=True)
if 1 in faults:
    rates = [
        each.per_fault.loc[1, "diagnosis_rate"]
        for each in sound.loc["LDA-SVM", "evaluation"]
    ]
    ledger.add("fault_1_rate", *rates, sound=True)
table(summarise(sound, accuracy=".1%", fit_seconds=".2f", predict_seconds=".2f"))

# %% tags=["remove-input"]
sound_accuracy = accuracy.mean()
record(sound_accuracy=sound_accuracy["LDA-SVM"], qda_accuracy=sound_accuracy["QDA"])
expect(
    abs(sound_accuracy["LDA-SVM"] - result.accuracy) < 0.03,
    "the accuracy holds on fresh runs",
)
expect(sound_accuracy.idxmax() == "QDA", "QDA is the most accurate")

# %% [markdown] assumes="defaults"
# LDA-SVM scores {glue:text}`sound_accuracy:.1%` on fresh runs, so the paper's result does not
# depend on lucky files. However, QDA scores {glue:text}`qda_accuracy:.1%` without any tuning. It
# does better because it notices a change in the spread of the variables as well as a change in
# their mean.

# %% [markdown]
# ### All 21 faults
#
# The paper's five faults are among the easy ones, so we now simulate fresh runs of all 21. This
# time nothing is tuned. `LDASVM` and `PlainSVM` keep their own default values of $C$ and $\gamma$,
# and learn from the same limited number of rows as above. LDA keeps one direction for each fault.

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

# %% [markdown]
# The table gives the mean over the faults, and the share of normal rows that raise a false alarm.

# %%
table(summarise(everything, diagnosis_rate=".1%", false_alarm_rate=".1%"))

# %% tags=["remove-input"]
record(all_faults_rate=rates["LDA-SVM"].mean())
expect(
    rates.loc[[3, 9, 15]].max(axis=None) < 0.5,
    "every method misses most of faults 3, 9 and 15",
)

# %% [markdown] assumes="defaults"
# The mean diagnosis rate of LDA-SVM falls to {glue:text}`all_faults_rate:.1%`. Every method misses
# most rows of faults 3, 9 and 15, because the controllers cancel these faults so well that a single
# row looks normal. Read the two columns together. A method can raise its diagnosis rate by giving
# the names of those faults to rows that look normal, but it then raises more false alarms.

# %% [markdown]
# ## When to use it
#
# Use LDA-SVM when you have labelled history of a few faults that *shift* the process, and you want
# a model that is quick to tune and that you can plot. It needs no scaling, and its scatter plots
# show an operator why a row was given its label.
#
# It is less suitable for faults that make variables noisier, or that come and go. In any case, try
# QDA first. Remember also that LDA-SVM always answers with one of the classes that it was trained
# on, so it cannot tell you that a fault is new.
#
# ## Exercises
#
# ```{exercise} Other kernels
# :label: lda-kernels
#
# The paper also defines linear, polynomial and sigmoid kernels. On which fault do you expect a
# linear kernel to do much worse than the RBF kernel? Check your answer.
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
# The linear kernel loses most on fault 12, whose rows form a cloud around the normal rows. A
# polynomial of degree 2 can draw a curved border, and recovers most of that loss.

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
# One eigenvalue for each fault is not zero, which is one fewer than there are classes. The sign and
# length of an eigenvector are arbitrary, so we compare the two directions by the correlation of the
# projected rows.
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
# The operator is told either that all is well or that some other fault has struck, and nothing
# marks these answers as less trustworthy than the right ones. A classifier in a real plant needs a
# separate check that the present state resembles *any* of its classes.
#
# ```{solution-end}
# ```
#
# ```{exercise} Fewer false alarms
# :label: lda-vote
#
# Replace each answer by the most frequent of the last few in the same run. What happens to the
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
# Most false alarms are brief, so a vote removes many of them. The price is a longer delay, because
# a real fault must fill about half of the window before it wins the vote.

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
