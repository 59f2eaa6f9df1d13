# ---
# jupyter:
#   tepbook:
#     profiles:
#       smoke: {epochs: 2, pretraining_epochs: 1, n_seeds: 1}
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
#       gamma: {minimum: 0}
#       learning_rate: {exclusiveMinimum: 0}
#       refresh_every: {minimum: 1}
#       seed: {minimum: 0, maximum: 1000000000}
#       n_seeds: {minimum: 1, maximum: 100}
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
faults = [1, 2, 6, 7, 9]  # the paper names all but fault 6
test_from = 8  # hours; the test rows are the 480 that follow
scaling = "min-max"  # or "z-score"
filters = 8  # of the first convolution
pretraining_epochs = 50
gamma = 0.1  # the weight of the clustering loss
learning_rate = 0.01
refresh_every = 1  # epochs between updates of the target
seed = 0
n_seeds = 3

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
#
# <!-- recorded -->
#
# DEC hardly moves a row out of the cluster where k-means put it, right or wrong. It
# scores {glue:text}`dec_accuracy:.1%` here, and k-means with no network {glue:text}`plain_accuracy:.1%`.
# The five-fault study uses the {glue:text}`profile` profile, with {glue:text}`n_seeds` seeds. The
# verdicts on all 21 faults and on robustness come from the recorded `paper` profile. The paper's
# equations, table and figures are not available, and we could not confirm its title, journal or year.

# %% tags=["hide-input"] folded="the imports"
import copy

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.dummy import DummyClassifier

import tepbook
from tepbook import plots
from tepbook.book import Ledger, Recording, expect, record, table
from tepbook.evaluation import compare
from tepbook.methods import DEC, AutoencoderKMeans, NamedClusters
from tepbook.papers import dec as paper
from tepbook.papers.dec_trials import (
    diagnoses,
    k_means,
    published_split,
    scores,
    trial,
)

ledger, recording = Ledger(paper.PAPER, globals()), Recording("dec", profile)
seeds = range(seed, seed + n_seeds)
network = {
    "n_clusters": n_clusters,
    "n_components": n_components,
    "filters": filters,
    "scaling": scaling,
    "pretraining_epochs": pretraining_epochs,
    "batch_size": batch_size,
}
settings = network | {
    "epochs": epochs,
    "gamma": gamma,
    "learning_rate": learning_rate,
    "weight_decay": weight_decay,
    "refresh_every": refresh_every,
}

# %% [markdown]
# ## The method

# %% tags=["remove-input"] caption="The network. The top path is an autoencoder. The bottom path adds the clustering loss." alt="A block diagram. A row is encoded into features and decoded again. The features and the centres give a soft assignment and a clustering loss."
plots.clustering_network()

# %% [markdown]
# First the encoder $f$ and the decoder $g$ learn to rebuild each of $n$ rows from its features
# $z_i = f(x_i)$:
#
# $$
# L_r = \frac{1}{n} \sum_i \lVert x_i - g(z_i) \rVert^2 .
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
# knows what a fault is: DEC can only grow surer of what k-means first believed. These are the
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
# ### Five faults
#
# The training rows are the [classic files](classic-files) of normal operation and of five faults.
# The test rows are faulty ones only. We keep a copy of the model after k-means, which is the
# baseline, and its accuracy every few epochs.

# %%
train, test = published_split(faults, test_from)
faulty_train = train.rows(train.y > 0)


def study(seed):
    """The three fitted methods, and DEC's accuracy by epoch."""
    stages, dec = [], DEC(**settings, random_state=seed)
    dec.fit(train.X, callback=lambda model: stages.append(copy.copy(model)))
    curve = {}
    for epoch in {*range(0, epochs, 5), epochs}:
        said = diagnoses(stages[epoch], train, faulty_train, test)
        curve[epoch] = np.mean(said[0] == faulty_train.y), np.mean(said[1] == test.y)
    models = dec, stages[0], k_means(dec).fit(train.X)
    curve = pd.DataFrame(curve, ["training", "test"]).T.sort_index()
    return dict(zip(paper.METHODS, models, strict=True)), curve


fitted, curves = zip(*map(study, seeds), strict=True)
results = [
    {n: scores(model, train, test) for n, model in own.items()} for own in fitted
]
five = paper.tabulate([faults] * n_seeds, results)
summary = five[["ACC", "NMI", "ARI"]].groupby("method", sort=False).agg(list)
table(summary, ACC=".1%", NMI=".2f", ARI=".2f")

# %% [markdown]
# ACC is the accuracy once each cluster has a name. Normalised mutual information (NMI) and the
# adjusted Rand index (ARI) need no names: both are 1 for a perfect grouping and near 0 for a random one.

# %% tags=["hide-input"] caption="Accuracy during the training with both losses, averaged over the seeds. Epoch 0 is the baseline." alt="Two lines, for training and test accuracy, against the epoch."
by_epoch = pd.concat(curves).groupby(level=0).mean().rename_axis("epoch")
plots.curves(by_epoch)

# %% tags=["remove-input"]
ledger.add_all(paper.five_fault_findings(five))
ledger.add(
    "rises",
    *((curve.iloc[-1] > curve.iloc[0]).all() for curve in curves),
    evidence="test: from {:.1%} to {:.1%}".format(*by_epoch["test"].iloc[[0, -1]]),
)
accuracy = five["ACC"].groupby("method").mean()
record(dec_accuracy=accuracy["DEC"], plain_accuracy=accuracy["k-means"])
expect(
    accuracy["DEC"] < accuracy.drop("DEC").max() + 0.02,
    "the clustering loss brings no clear gain",
)

# %% [markdown]
# The clustering loss brings no clear gain. It draws the features a little closer to their
# centres and leaves their layout as it was. Here they are for the first seed.

# %% tags=["hide-input"] caption="The training rows' features before and after the clustering loss, in their first two principal components. Numbers are faults, and 0 is normal." alt="Two scatter plots coloured by fault. They are nearly the same, with slightly tighter ends on the right."
first = fitted[0]
stages = {"After the autoencoder": paper.BASELINE, "After DEC": paper.OURS}
plots.fault_maps(
    {
        title: PCA(2).fit_transform(first[method].transform(train.X)).T
        for title, method in stages.items()
    },
    train.y,
    "component",
)

# %% [markdown]
# ### Online diagnosis
#
# A new row is encoded and takes the name of its nearest centre. Nothing is refitted, and no other
# test row is looked at.

# %% caption="The diagnosis of every test row, for the first seed. The grey band is the truth, and a row has the colour of its true fault." alt="Three panels of predicted labels against the test row. Some faults lie on their grey band and others are spread over several labels."
said = {name: diagnoses(model, train, test)[0] for name, model in first.items()}
plots.predicted_labels(said, test.y)

# %% [markdown]
# A fault is not one compact cloud. A step sends the plant on a long excursion before it settles, so
# its early rows and its late rows can be further apart than two different faults are. k-means spends
# its centres on the largest excursions, and faults that the controllers absorb share one cluster with
# normal operation.
#
# ### All 21 faults
#
# The paper gives a rate for each of 21 faults, from a method that takes five at a time. It does not
# say how it grouped them, and a fault's rate depends on its company. So we use 21 groups of five in
# which every two faults meet exactly once. These trainings are recorded.

# %% caption="Each fault's diagnosis rate, averaged over the five groups that it is in." alt="A heat map with a row for each of three methods and a column for each of 21 faults. The rows look much alike."
declared = paper.PAPER.experiments["paper"]
base = {"faults": faults, "test_from": test_from, "settings": settings}
if profile != "paper":  # the record is of the declared experiment
    base = {name: declared[name] for name in ("faults", "test_from")}
    base["settings"] = {name: declared[name] for name in settings}

groups = paper.groupings()
calls = [base | {"faults": group, "seed": n} for n, group in enumerate(groups)]
grouped = paper.tabulate(groups, recording.gather(trial, calls))
rates = paper.fault_rates(grouped)
plots.rate_map(rates.groupby("fault").mean())

# %% tags=["remove-input"]
ledger.add_all(paper.grouping_findings(grouped), recorded=True)
by_fault = rates["DEC"].groupby("fault")
record(
    all_dec=rates["DEC"].mean(),
    all_baseline=rates[paper.BASELINE].mean(),
    all_plain=rates["k-means"].mean(),
    swing=100 * (by_fault.max() - by_fault.min()).median(),
    best_case=(by_fault.max() > 0.9).sum(),
)
expect(
    (by_fault.max() > 0.9).sum() > (by_fault.mean() > 0.9).sum(),
    "favourable groupings put more faults above 90%",
)

# %% [markdown]
# The means are {glue:text}`all_dec:.1%` for DEC, {glue:text}`all_baseline:.1%` for the baseline and
# {glue:text}`all_plain:.1%` for k-means. A typical fault's rate differs by {glue:text}`swing:.0f` points
# between its best and its worst group. Taking each fault's best group puts {glue:text}`best_case` faults
# above 90%, so the paper's count could come from its choice of groups.
#
# ## What the paper leaves open
#
# | Choice | Parameter | Our reading, and why |
# |---|---|---|
# | The fifth fault | `faults` | 6, the plainest of the rest |
# | Six groups, five clusters | `n_clusters` | As stated: normal rows share a cluster, presumably fault 9's |
# | The test rows | `test_from` | The first 480 faulty ones, like the training rows |
# | Scaling | `scaling` | Min-max: a decoder that ends in a ReLU cannot give negative values |
# | "150 iterations" | `epochs` | Epochs: 150 batches would be under seven passes |
# | Layers, pre-training | `filters`, `pretraining_epochs` | Two small convolutions; Adam for 50 epochs |
# | $\gamma$, step size, target | `gamma`, `learning_rate`, `refresh_every` | 0.1; 0.01 with momentum; every epoch |
#
# We name clusters on training rows only. The 53rd variable is constant, so it makes no difference.
# The paper starts all weights at one constant; then all units of a layer would stay equal, so we use
# a seeded random start. Here one thing changes at a time, with two seeds each.

# %% tags=["hide-input"]
tuning = {
    "as declared": {},
    "γ = 1": {"gamma": 1},
    "a tenth of the step size": {"learning_rate": 0.001},
    "target every 10 epochs": {"refresh_every": 10},
    "10 features": {"n_components": 10},
    "16 filters": {"filters": 16},
}
readings = {
    "γ = 0": {"gamma": 0},
    "7 epochs": {"epochs": 7},
    "z-scores": {"scaling": "z-score"},
    "six clusters": {"n_clusters": 6},
}
changes = {
    n: {"settings": base["settings"] | c} for n, c in (tuning | readings).items()
}
changes["the last 480 test rows"] = {"test_from": 24}
changes["fault 4 as the fifth"] = {"faults": [1, 2, 4, 7, 9]}

outcomes = {}
for name, change in changes.items():
    pair = recording.gather(trial, [base | change | {"seed": s} for s in (0, 1)])
    outcomes[name] = {m: [result[m]["ACC"] for result in pair] for m in paper.METHODS}
outcomes = pd.DataFrame(outcomes).T.rename_axis("accuracy")
table(outcomes, **dict.fromkeys(outcomes, ".1%"))

# %% tags=["remove-input"]
means = outcomes.map(np.mean)
tuned = means.loc[list(tuning), "DEC"]
ledger.add(
    "robust",
    (tuned - tuned["as declared"]).abs().max() <= 0.02,
    evidence=f"from {tuned.min():.1%} to {tuned.max():.1%}",
    recorded=True,
)
record(best_lead=100 * (means["DEC"] - means[paper.BASELINE]).max())
recording.label()

# %% [markdown]
# The data and their scaling matter far more than DEC's own settings, the first six rows. At best, DEC
# leads its baseline by {glue:text}`best_lead:.1f` points in this table. With $\gamma = 0$ the network
# trains just as long, without the clustering loss.
#
# We made two choices after seeing results. At our first step size, 0.001, the clustering loss did next to
# nothing, so we took 0.01, and limited the gradient's length to keep training from diverging.
# And we judge robustness on the first six rows only. $\gamma = 0$ turns the method off, and with it
# that claim would fail.
#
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
    clusterers = dec, AutoencoderKMeans(**network | enough), k_means(dec)
    return {
        name: NamedClusters(clusterer, random_state=seed)
        for name, clusterer in zip(paper.METHODS, clusterers, strict=True)
    } | {
        "LDA, with labels": LinearDiscriminantAnalysis(),
        "Always normal": DummyClassifier(strategy="constant", constant=0),
    }


sound = compare(contestants, fresh, seeds)
plots.comparison(
    sound, diagnosis_rate="mean diagnosis rate", false_alarm_rate="false alarms"
)

# %% tags=["remove-input"]
sound_trials = sound.loc[list(paper.METHODS)].rename_axis(["method", "trial"])
sound_trials["confusion"] = [e.confusion.drop(0) for e in sound_trials["evaluation"]]
ledger.add_all(paper.five_fault_findings(sound_trials), sound=True)
rate = sound["diagnosis_rate"].groupby("method").mean()
record(label_gain=100 * (rate["LDA, with labels"] - rate["DEC"]))
expect(rate.idxmax() == "LDA, with labels", "a linear classifier with labels is best")

# %% [markdown]
# A linear classifier with labels leads DEC by {glue:text}`label_gain:.0f` points. And we did use labels
# to name the clusters, as anyone must before a cluster becomes a diagnosis.
#
# ## When to use it
#
# Cluster when you have history with no labels and want to find out what is in it, so that an engineer
# can look at each group and name it. Start with k-means. Try DEC only if you can check its result,
# and run several seeds. Once you have labels, train a classifier.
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
    model = k_means(DEC(n_clusters=count, scaling=scaling, random_state=seed))
    by_count[count] = scores(model.fit(train.X), train, test)
by_count = pd.DataFrame(by_count).T[["ACC", "ARI"]].rename_axis("clusters")
table(by_count, ACC=".1%", ARI=".2f")

# %% tags=["remove-input"]
expect(by_count["ACC"].idxmax() > 6, "more clusters raise the accuracy")

# %% [markdown]
# Accuracy rises, because several clusters can trace one fault's path. But someone has to name every
# cluster, so the method drifts towards ordinary supervised learning.
#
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


def distance(runs, model=first["DEC"]):
    gaps = pairwise_distances(model.transform(runs.X), model.cluster_centers_)
    return pd.Series(gaps.min(axis=1), runs.y)


others = tepbook.load_classic("train", faults=[4, 8, 12, 13, 18])
beyond = distance(others) > distance(train).quantile(0.99)
table(beyond.groupby("fault").mean().to_frame("flagged"), flagged=".0%")

# %% [markdown]
# Only faults that carry the plant far from everything in the training data can be flagged. The loss
# rewards the encoder for pulling every row towards a centre, so closeness is weak evidence of familiarity.
#
# ```{solution-end}
# ```

# %% tags=["remove-input"]
record(profile=profile, n_seeds=n_seeds)
ledger.observe("readings", train.X)
ledger.observe("loss", fitted[0]["DEC"].loss_[0], 0.005)
ledger.observe("clustering loss", fitted[0]["DEC"].clustering_loss_[0], 0.02)
ledger.close()
