# ---
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
#   tepbook:
#     result: {name: test_accuracy, label: test accuracy, format: ".1%"}
#     profiles:
#       smoke: {epochs: 2, pretraining_epochs: 1, sound_seeds: 1}
#       paper: {n_seeds: 5}
#     allowed:
#       n_clusters: {minimum: 2, maximum: 100}
#       n_components: {minimum: 2}
#       epochs: {minimum: 1}
#       batch_size: {minimum: 1}
#       weight_decay: {minimum: 0}
#       faults: {minItems: 2, uniqueItems: true, items: {minimum: 1, maximum: 21}}
#       test_from: {minimum: 8, maximum: 24}
#       scaling: {enum: [min-max, z-score]}
#       filters: {minimum: 1}
#       pretraining_epochs: {minimum: 1}
#       gamma: {type: number, minimum: 0}
#       learning_rate: {exclusiveMinimum: 0}
#       momentum: {minimum: 0, maximum: 1}
#       refresh_every: {minimum: 1}
#       seed: {minimum: 0, maximum: 1000000000}
#       n_seeds: {minimum: 1, maximum: 100}
#       sound_seeds: {minimum: 1, maximum: 100}
# ---

# %% [markdown]
# # DEC

# %% tags=["parameters", "hide-input"] folded="the parameters"
profile = "standard"
n_clusters = 5
n_components = 29  # features
epochs = 150  # with the clustering loss
batch_size = 128
weight_decay = 0.0002
faults = [1, 2, 4, 7, 9]  # the paper names 1, 2, 7 and 9 of its five
nine_in_every_group = False  # True puts fault 9 into every group of the other faults
test_from = 8  # hours; the test rows are the 480 that follow
scaling = "min-max"  # or "z-score"
relu_features = True  # the encoder ends in a ReLU
filters = 8  # of the first convolution
pretraining_epochs = 50
gamma = 0.1  # the weight of the clustering loss
learning_rate = 0.1
momentum = 0.99
refresh_every = 6  # epochs between updates of the target
seed = 0
n_seeds = 1  # that this run trains as published
sound_seeds = 3

# %% [markdown]
# ## At a glance
#
# Plants have plenty of data and few labels. Guo Xiaoping, Wang Hao and Li Yuan, of Shenyang
# University of Chemical Technology, let the faults sort themselves. An autoencoder (自编码器) squeezes
# each row into a few features, and k-means groups those. Deep embedded clustering (DEC, 深度嵌入聚类)
# then trains the network further, so that the groups tighten.
#
# ```{glue} claims_table
# ```

# %% [markdown] assumes="defaults"
# The paper's idea works. On its five faults, the clustering loss raises the accuracy from
# {glue:text}`baseline_accuracy:.1%` to {glue:text}`dec_accuracy:.1%`, and it helps with every seed.
# The count of well-diagnosed faults comes back only if the test rows are taken from late in each
# run. The verdicts rest on recorded trainings with five seeds.

# %% [markdown]
# The paper's equations, table and figures are not available, and we could not confirm its title,
# journal or year.

# %% tags=["hide-input"] folded="the imports"
import copy

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.dummy import DummyClassifier

import tepbook
from tepbook import plots
from tepbook.book import Ledger, Recording, SpecificationCurve, expect, record, table
from tepbook.evaluation import compare
from tepbook.methods import DEC, AutoencoderKMeans, NamedClusters
from tepbook.papers import dec as paper
from tepbook.papers import tabulate

ledger, recording = Ledger(paper.PAPER, globals()), Recording("dec", profile)
curve = SpecificationCurve(paper, recording, globals())
network = {
    "n_clusters": n_clusters,
    "n_components": n_components,
    "filters": filters,
    "scaling": scaling,
    "relu_features": relu_features,
    "pretraining_epochs": pretraining_epochs,
    "batch_size": batch_size,
}
settings = network | {
    "epochs": epochs,
    "gamma": gamma,
    "learning_rate": learning_rate,
    "momentum": momentum,
    "weight_decay": weight_decay,
    "refresh_every": refresh_every,
}

# %% [markdown]
# ## The method

# %% tags=["remove-input"] caption="The network. The top path is an autoencoder. The bottom path adds the clustering loss." alt="A block diagram. A row is encoded into features and decoded again. The features and the centres give a soft assignment and a clustering loss."
plots.clustering_network()

# %% [markdown]
# First the encoder $f$ and the decoder $g$ learn to rebuild each of $n$ rows, with its $m$
# variables, from its features $z_i = f(x_i)$:
#
# $$
# L_r = \frac{1}{n m} \sum_i \lVert x_i - g(z_i) \rVert^2 .
# $$ (dec-reconstruction)
#
# Then k-means places centres $\mu_j$ among the features. Stopping here gives the paper's baseline.
# DEC goes on. It shares each row among the centres, with a Student-t kernel,
#
# $$
# q_{ij} = \frac{(1 + \lVert z_i - \mu_j \rVert^2)^{-1}}{\sum_l (1 + \lVert z_i - \mu_l \rVert^2)^{-1}} ,
# $$ (dec-soft)
#
# and makes itself a more confident target by squaring. Dividing by a cluster's size keeps the large
# ones from swallowing the rest:
#
# $$
# p_{ij} = \frac{q_{ij}^2 / \sum_m q_{mj}}{\sum_l \left( q_{il}^2 / \sum_m q_{ml} \right)} .
# $$ (dec-target)
#
# The clustering loss is the Kullback-Leibler divergence (KL 散度) of the two:
#
# $$
# L = L_r + \gamma L_c, \qquad L_c = \frac{1}{n} \sum_{i,j} p_{ij} \log \frac{p_{ij}}{q_{ij}} .
# $$ (dec-loss)
#
# With the target held fixed, its gradients are
#
# $$
# \frac{\partial L_c}{\partial z_i} = \sum_j w_{ij}, \quad
# \frac{\partial L_c}{\partial \mu_j} = -\sum_i w_{ij}, \quad
# w_{ij} = \frac{2}{n} \frac{(p_{ij} - q_{ij})(z_i - \mu_j)}{1 + \lVert z_i - \mu_j \rVert^2} .
# $$ (dec-gradient)
#
# So a row and its favourite centre, for which $p_{ij} > q_{ij}$, are pulled together. Nothing here
# knows what a fault is. But all rows pass through one encoder, so the confident rows of a cluster
# drag along the doubtful rows that resemble them, and those can change sides. These are the
# equations of Xie et al. (2016) with the reconstruction term of Guo et al. (2017), which the paper's
# prose describes.
#
# | Symbol | Meaning | In `DEC` |
# |---|---|---|
# | $z$ | features | `transform(X)`, `n_components` of them |
# | $\mu$ | centres | `cluster_centers_`, `n_clusters` of them |
# | $\gamma$ | weight of the clustering loss | `gamma` |
# | $P$ | target | renewed after `refresh_every` epochs |

# %% tags=["remove-input"] caption="The procedure. Labels enter only at the last offline step, to name the clusters." alt="A flow chart. Offline: scale, train the autoencoder, k-means, train with both losses, name the clusters. Online: a new row is encoded and takes the name of the nearest centre."
plots.flow_chart(
    {
        "Offline": [
            "Scale\nthe history",
            "Train the\nautoencoder",
            "k-means",
            "Train on\nboth losses",
            "Name the\nclusters",
        ],
        "Online": ["New row", "Scale", "Encode", "Nearest\ncentre", "Its name"],
    },
    links=[
        ("Train on\nboth losses", "Nearest\ncentre"),
        ("Name the\nclusters", "Its name"),
    ],
)

# %% [markdown]
# ## The experiment as published
#
# ### One group of faults
#
# The training rows are the [classic files](classic-files) of normal operation and of the chosen `faults`.
# The test rows are faulty ones only. We train one model now, and keep a copy of it after every
# epoch. The first copy, made just after k-means, is the paper's baseline.

# %% caption="Accuracy during the training with both losses. Epoch 0 is the baseline." alt="Two lines, for training and test accuracy, against the epoch. Both end higher than they start."
train, test = paper.published_split(faults, test_from)
faulty_train = train.rows(train.y > 0)

stages, dec = [], DEC(**settings, random_state=seed)
dec.fit(train.X, callback=lambda model: stages.append(copy.copy(model)))

by_epoch = pd.DataFrame(columns=["training", "test"], dtype=float)
for epoch in sorted({*range(0, epochs, 5), epochs}):
    learnt, said = paper.diagnoses(stages[epoch], train, faulty_train, test)
    by_epoch.loc[epoch] = np.mean(learnt == faulty_train.y), np.mean(said == test.y)
record(test_accuracy=by_epoch["test"].iloc[-1])
plots.curves(by_epoch.rename_axis("epoch"))

# %% [markdown]
# One training says little, because k-means can start from a good grouping or from a poor one. Here
# are five recorded seeds, beside k-means on the scaled variables with no network at all. ACC is the
# accuracy once each cluster has a name. Normalised mutual information (NMI) and the adjusted Rand
# index (ARI) need no names: both are 1 for a perfect grouping and near 0 for a random one.

# %%
declared = curve.declared.trials
by_seed = {name: paper.score_table(declared, name) for name in ("ACC", "NMI", "ARI")}
lists = pd.DataFrame({name: own.to_dict("list") for name, own in by_seed.items()})
table(lists.rename_axis("method"), ACC=".1%", NMI=".2f", ARI=".2f")

# %% tags=["remove-input"]
accuracy = by_seed["ACC"]
record(
    dec_accuracy=accuracy["DEC"].mean(),
    baseline_accuracy=accuracy[paper.BASELINE].mean(),
)
expect((accuracy.idxmax(axis=1) == "DEC").all(), "DEC is the best with every seed")

# %% [markdown] assumes="defaults"
# DEC is the best of the three with every seed, while the autoencoder alone is no better than plain
# k-means. The features of the model that we trained above show what the clustering loss does.

# %% tags=["hide-input"] caption="The training rows' features before and after the clustering loss, in their first two principal components. Numbers are faults, and 0 is normal." alt="Two scatter plots coloured by fault. On the left most faults lie in one cloud. On the right faults 1 and 7 have moved out into clumps of their own."
views = {"After the autoencoder": stages[0], "After DEC": dec}
plots.fault_maps(
    {
        t: PCA(2).fit_transform(model.transform(train.X)).T
        for t, model in views.items()
    },
    train.y,
    "component",
)

# %% [markdown]
# ### Online diagnosis
#
# A new row is encoded and takes the name of its nearest centre. Nothing is refitted, and no other
# test row is looked at.

# %% caption="The diagnosis of every test row. The grey band is the truth, and a row has the colour of its true fault." alt="Three panels of predicted labels against the test row. Some faults lie on their grey band and others are spread over several labels."
models = dec, stages[0], paper.k_means(dec).fit(train.X)
said = [paper.diagnoses(model, train, test)[0] for model in models]
plots.predicted_labels(dict(zip(paper.METHODS, said, strict=True)), test.y)

# %% [markdown] assumes="defaults"
# A fault is not one compact cloud. A step sends the plant on a long excursion before it settles, so
# its early rows and its late rows can be further apart than two different faults are. k-means
# spends its centres on the largest excursions. Faults that move the plant little, as 4 and 9 do,
# are left to share one cluster with normal operation, and only one of them can give it its name.

# %% [markdown]
# ### All 21 faults
#
# The paper gives a rate for each of 21 faults, from a method that takes five at a time. It does not
# say how it grouped them, except that faults 3 and 9 were put together. For each seed we deal the
# other 16 faults at random into four groups, and fill each group up with one of the first five.

# %%
plan = paper.plan(globals(), range(seed, seed + n_seeds), paper.CURVE)
now = tabulate(plan, [paper.trial(**arguments) for _, arguments in plan])
ledger.add_all(paper.findings(now))

well_diagnosed = (paper.fault_rates(now) > 0.9).groupby("seed").sum()
table(well_diagnosed.mean().rename_axis("in this run").to_frame("faults over 90%"))

# %% tags=["hide-input"] caption="Each fault's diagnosis rate, averaged over the five recorded seeds and their groups." alt="A heat map with a row for each of three methods and a column for each of 21 faults. Only faults 1, 2, 4 and 7 are dark for DEC."
rates = paper.fault_rates(declared)
plots.rate_map(rates.groupby("fault").mean())

# %% tags=["remove-input"]
by_fault = rates["DEC"].groupby("fault")
record(
    all_dec=rates["DEC"].mean(),
    all_baseline=rates[paper.BASELINE].mean(),
    best_case=(by_fault.max() > 0.9).sum(),
)
expect(by_fault.mean().median() < 0.5, "most faults are diagnosed poorly")
expect(
    (by_fault.max() > 0.9).sum() >= 6, "the best groups come near the paper's count"
)

# %% [markdown] assumes="defaults"
# Most faults are diagnosed poorly by every method: the means are {glue:text}`all_dec:.1%` for DEC
# and {glue:text}`all_baseline:.1%` for the baseline. A fault's rate depends much on its company.
# Taking each fault's best of the five seeds puts {glue:text}`best_case` faults above 90%, so
# well-chosen groups would come near the paper's count.

# %% [markdown]
# ## What the paper leaves open
#
# ### The declared reading
#
# The paper's prose describes IDEC, the method of Guo et al. (2017). Where it gives no value, we
# take the one in the code that those authors published.
#
# | Choice | Parameter | Our reading, and why |
# |---|---|---|
# | The fifth fault | `faults` | 4, a plain step. Fault 6 shuts the plant down, so its file is mostly frozen |
# | The other groups | `nine_in_every_group` | At random |
# | Six classes, five clusters | `n_clusters` | As stated: the normal rows share a cluster with a fault |
# | The test rows | `test_from` | The first 480 faulty ones, like the training rows |
# | Scaling | `scaling` | Min-max: a decoder that ends in a ReLU cannot give negative values |
# | The features | `relu_features` | Through a ReLU, which the text names as the encoder's activation |
# | "150 iterations" | `epochs` | Epochs: 150 batches would be under seven passes |
# | $\gamma$, step size, momentum | `gamma`, `learning_rate`, `momentum` | IDEC's 0.1, 0.1 and 0.99 |
# | New target | `refresh_every` | Every 6 epochs, which is about IDEC's 140 batches |
#
# We chose fault 4 and IDEC's weighting of the two losses after we had seen results with other
# choices.
#
# ### Where we depart from the paper
#
# - It starts all weights at one constant. All units of a layer would then stay equal, so we use a
#   seeded random start.
# - It gives neither its layers nor its pre-training. We use two small convolutions and 50 epochs of
#   Adam.
# - We cut each gradient to a length of 1, since one batch with far-off rows can otherwise ruin the
#   training.
# - It does not say how clusters get their names. We match them to the labels of the training rows.
# - It counts 53 variables. The last is constant, and we leave it out.
#
# ### Other readings
#
# A [specification curve](curves) shows the headline result under many readings at once.

# %% tags=["hide-input"] caption="The number of faults diagnosed at over 90%, under the declared reading and 24 others. Each column is a reading, and the dots below show its choices. Bars are one standard deviation over the seeds." alt="Points that rise from about 1 to nearly 7 faults, under a line at 7. The readings that test on the last 480 rows gather at the right."
plots.specification_curve(curve)

# %% tags=["remove-input"]
ledger.add_declared(curve.declared)
ledger.add_others(*curve.others)
expect(curve.influence.index[0] == "Test rows", "the test rows matter most")
curve.summary()

# %% tags=["remove-input"]
curve.ranking()

# %% [markdown] assumes="defaults"
# The test rows matter most. Late in a run the plant has settled, and a step fault has become one
# compact cloud. Read the count with care, though. A clustering that collapses, and gives every row
# of a group the same name, scores 100% on one fault in each of the five groups. That is what has
# happened at the hollow point.

# %% tags=["remove-input"]
expect(not curve.marks["beats_constant"].all(), "one reading collapses")
curve.commands()

# %% [markdown]
# ### The unnamed fifth fault
#
# The paper's figure shows nearly all rows of its five faults in the right cluster. Perhaps its
# fifth fault was a kinder one than ours, so we try all 17 candidates, with three seeds or more
# each.

# %% tags=["hide-input"] caption="The accuracy on faults 1, 2, 7, 9 and one more, for each choice of the fifth." alt="A heat map with three methods and 17 candidate faults. DEC's row is the darkest in all columns but that of fault 6."
named = [1, 2, 7, 9]
candidates = {
    fifth: curve.further({"faults": sorted([*named, fifth])}, ["five faults"])
    for fifth in range(1, 22)
    if fifth not in named
}
by_fifth = pd.DataFrame(
    {n: paper.score_table(own.trials, "ACC").mean() for n, own in candidates.items()}
).T.rename_axis("the fifth fault")
plots.rate_map(by_fifth, "accuracy (%)")

# %% tags=["remove-input"]
ledger.add_others(*(own for fifth, own in candidates.items() if fifth != 4))
record(
    ahead=(by_fifth["DEC"] > by_fifth[paper.BASELINE]).sum(),
    best_fifth=by_fifth["DEC"].max(),
)
recording.label()

# %% [markdown] assumes="defaults"
# DEC beats its baseline with {glue:text}`ahead` of the 17, so its lead is no accident of our
# choice. But the best of them gives only {glue:text}`best_fifth:.0%`.

# %% [markdown]
# ### Is it our code?
#
# We compared our code with two implementations that we did not write. On one batch, with the same
# weights, our total loss and our clustering loss agree to seven decimals with those of the IDEC
# authors' code and of ClustPy 0.0.3. ClustPy must be told to average the squared error over the
# variables, and its clustering loss differs by a term that has no gradient.
#
# ClustPy's IDEC, with a fully connected autoencoder and Adam, scores 80 ± 14% on our five faults
# over five seeds, from a baseline of 63 ± 4%. So it gains about as much as ours does, and varies
# more. Its best seed scores 98%, which is just what the paper describes. If the paper shows one
# good training, then its figure is quite believable.

# %% [markdown]
# ## Under the sound protocol
#
# A test without normal rows cannot show false alarms. So we simulate fresh runs for each seed, one per
# class to train on and three to test on, and give normal operation a cluster of its own. LDA shows
# what labels would be worth.


# %% caption="Diagnosis rate and false alarms on fresh runs. Bars are means and dots are seeds." alt="Bar charts for three clustering methods, LDA with labels, and always answering normal."
def fresh(seed):
    runs = tepbook.simulate([0, *faults], n_runs=4, hours=25, onset=1, seed=seed)
    for_training = runs.per_row("replicate") == 0
    return runs.rows(for_training), runs.rows(~for_training)


def contestants(seed):
    enough = {"n_clusters": len(faults) + 1}
    dec = DEC(**settings | enough)
    clusterers = dec, AutoencoderKMeans(**network | enough), paper.k_means(dec)
    return {
        name: NamedClusters(clusterer, random_state=seed)
        for name, clusterer in zip(paper.METHODS, clusterers, strict=True)
    } | {
        "LDA, with labels": LinearDiscriminantAnalysis(),
        "Always normal": DummyClassifier(strategy="constant", constant=0),
    }


sound = compare(contestants, fresh, range(seed, seed + sound_seeds))
plots.comparison(
    sound, diagnosis_rate="mean diagnosis rate", false_alarm_rate="false alarms"
)

# %% tags=["remove-input"]
for claim, column in {
    "rises": "diagnosis_rate",
    "detects_better": "detection_rate",
}.items():
    ours, theirs = (sound.loc[method, column] for method in paper.METHODS[:2])
    evidence = f"{ours.mean():.1%} against {theirs.mean():.1%}"
    ledger.add(claim, *(ours > theirs), evidence=evidence, sound=True)
rate = sound["diagnosis_rate"].groupby("method").mean()
record(label_gain=100 * (rate["LDA, with labels"] - rate["DEC"]))
expect(rate.idxmax() == "LDA, with labels", "a linear classifier with labels is best")

# %% [markdown] assumes="defaults"
# DEC keeps its lead over the baseline. A linear classifier with labels is {glue:text}`label_gain:.0f` points
# further ahead, though it raises false alarms by trying to name the faint fault 9. And we did use labels
# to name the clusters, as anyone must before a cluster becomes a diagnosis.

# %% [markdown]
# ## When to use it
#
# Cluster when you have history with no labels and want to find out what is in it, so that an engineer
# can look at each group and name it. Start with k-means, then see whether DEC improves on it. Run
# several seeds, since they can give quite different groups. Once you have labels, train a classifier.
#
# ## Exercises
#
# ```{exercise} Sharpening by hand
# :label: dec-sharpen
#
# Apply {eq}`dec-target` again and again to four rows and two clusters. Does any row ever change its
# mind?
# ```
#
# ```{solution-start} dec-sharpen
# :class: dropdown
# ```

# %%
q = np.array([[0.9, 0.1], [0.8, 0.2], [0.55, 0.45], [0.3, 0.7]])
steps = {}
for step in range(5):
    steps[f"step {step}"] = q[:, 0]
    weight = q**2 / q.sum(axis=0)
    q = weight / weight.sum(axis=1, keepdims=True)
table(pd.DataFrame(steps).rename_axis("row"), **dict.fromkeys(steps, ".2f"))

# %% [markdown]
# The table shows each row's share in the first cluster. Confident rows become certain. The doubtful
# row 2 goes over to the smaller cluster, for no reason but its size. DEC favours clusters of equal
# size, which is bad news when normal rows and a faint fault form one large cluster.
#
# ```{solution-end}
# ```
#
# ```{exercise} More clusters than faults
# :label: dec-many
#
# Let k-means have many clusters, and name each by its most common label. What happens to the accuracy,
# and what does it cost?
# ```
#
# ```{solution-start} dec-many
# :class: dropdown
# ```

# %%
by_count = {}
for count in (6, 12, 25, 50):
    model = paper.k_means(DEC(n_clusters=count, scaling=scaling, random_state=seed))
    by_count[count] = paper.scores(model.fit(train.X), train, test)
by_count = pd.DataFrame(by_count).T[["ACC", "ARI"]].rename_axis("clusters")
table(by_count, ACC=".1%", ARI=".2f")

# %% tags=["remove-input"]
expect(by_count["ACC"].idxmax() > 6, "more clusters raise the accuracy")

# %% [markdown] assumes="defaults"
# Accuracy rises, because several clusters can trace one fault's path. But someone has to name every
# cluster, so the method drifts towards ordinary supervised learning.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} Does the autoencoder notice a new fault?
# :label: dec-novel
#
# Every row gets a nearest centre, however far it is. Compare that distance for taught faults and for
# untaught ones. Which could you flag?
# ```
#
# ```{solution-start} dec-novel
# :class: dropdown
# ```

# %%
from sklearn.metrics import pairwise_distances


def distance(runs, model=dec):
    gaps = pairwise_distances(model.transform(runs.X), model.cluster_centers_)
    return pd.Series(gaps.min(axis=1), runs.y)


others = tepbook.load_classic("train", faults=[6, 8, 12, 13, 18])
beyond = distance(others) > distance(train).quantile(0.99)
table(beyond.groupby("fault").mean().to_frame("flagged"), flagged=".0%")

# %% [markdown] assumes="defaults"
# Only faults that carry the plant far from everything in the training data can be flagged. The loss
# rewards the encoder for pulling every row towards a centre, so closeness is weak evidence of familiarity.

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
# `data.z` holds five features of some rows, and `data.centres` holds three centres among them.

# %%
import numpy as np

from tepbook.book import Homework

homework = Homework("dec", student="your name")
data = homework.data

# %% [markdown]
# ```{exercise-start} Sharing a row among the centres
# :label: dec-homework-soft-assignment
# ```
#
# Return $q$ of {eq}`dec-soft`, with a row for each row of `z` and a column for each centre.


# %%
def soft_assignment(z, centres):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} dec-homework-soft-assignment
# :class: dropdown
# ```


# %%
def soft_assignment(z, centres):
    nearness = 1 / (1 + np.sum((z[:, None] - centres[None]) ** 2, axis=2))
    return nearness / nearness.sum(axis=1, keepdims=True)


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(soft_assignment)

# %% [markdown]
# ```{exercise-start} The target
# :label: dec-homework-target
# ```
#
# Return $p$ of {eq}`dec-target`.


# %%
def target(q):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} dec-homework-target
# :class: dropdown
# ```


# %%
def target(q):
    weight = q**2 / q.sum(axis=0)
    return weight / weight.sum(axis=1, keepdims=True)


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(target)

# %% [markdown]
# ```{exercise-start} Your own number
# :label: dec-homework-my-number
# ```
#
# Return the clustering loss $L_c$ of {eq}`dec-loss` on your data, with natural logarithms.


# %%
def my_number():
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} dec-homework-my-number
# :class: dropdown
# ```


# %%
def my_number():
    q = soft_assignment(data.z, data.centres)
    p = target(q)
    return np.sum(p * np.log(p / q)) / len(q)


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(my_number)
homework.progress()

# %% tags=["remove-input", "solution"]
from tepbook.book import expect

expect(len(homework.passed) == 3, "the solutions pass their checks")
