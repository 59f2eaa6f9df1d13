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
# A plant stores a great deal of data, but few of those data are labelled with the fault that was
# acting. Guo Xiaoping, Wang Hao and Li Yuan, of Shenyang University of Chemical Technology,
# therefore use *clustering*, which sorts the data into groups without labels. First an autoencoder
# (自编码器), a kind of neural network, compresses each *row* (the values of all variables at one
# moment) into a few numbers called *features*. The k-means algorithm then puts rows with similar
# features into the same cluster. Finally, deep embedded clustering (DEC, 深度嵌入聚类) trains the network
# further, with a *clustering loss* that makes each cluster tighter.
#
# ```{glue} claims_table
# ```

# %% [markdown] assumes="defaults"
# The paper's idea works. On its five faults, the clustering loss raises the accuracy from
# {glue:text}`baseline_accuracy:.1%` to {glue:text}`dec_accuracy:.1%`. The verdicts come from
# recorded trainings with five different random seeds, and the loss helps in all five. The paper
# also counts the faults that DEC diagnoses in over 90% of their rows. Our count agrees with the
# paper's only if we take the test rows from late in each run, when the plant has settled.

# %% [markdown]
# The paper's equations, table and figures are not available, and we could not confirm its title,
# journal or year.
#
# The code of this chapter begins with its imports. `paper` holds the paper's claims and the steps
# of its experiment, and `curve` gives the results of the recorded trainings.

# %%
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

# %% [markdown]
# ## The method
#
# ### The autoencoder and k-means
#
# An autoencoder has two halves. The *encoder* turns a row into a few features, and the *decoder*
# tries to rebuild the row from those features alone. To do that well, the features must keep what
# is most important in the row.

# %% tags=["remove-input"] caption="The network. The top path is an autoencoder. The bottom path adds the clustering loss." alt="A block diagram. A row is encoded into features and decoded again. The features and the centres give a soft assignment and a clustering loss."
plots.clustering_network()

# %% [markdown]
# The network is trained to make the mean squared error of the rebuilt rows small. If the row (0.2,
# 0.8) is rebuilt as (0.3, 0.5), for example, that error is $(0.1^2 + 0.3^2) / 2 = 0.05$. In
# general, there are $n$ rows $x_i$ of $m$ variables each. The encoder $f$ gives the features $z_i =
# f(x_i)$, the decoder is $g$, and the *reconstruction loss* is
#
# $$
# L_r = \frac{1}{n m} \sum_i \lVert x_i - g(z_i) \rVert^2 .
# $$ (dec-reconstruction)
#
# Then k-means places one *centre* $\mu_j$ for each cluster among the features. It gives each row to
# its nearest centre, moves each centre to the mean of its rows, and repeats these two steps until
# nothing changes. A method that stops here is the paper's *baseline*, the simpler method with which
# it compares DEC.
#
# ### Making the clusters tighter
#
# DEC does not give a row wholly to one centre. It shares the row among all the centres, and a
# nearer centre gets a larger share. Take a single feature, centres at 0 and 3, and a row at 1. The
# *nearness* of a centre is $1 / (1 + \text{distance}^2)$, which is $1/2$ for the first centre and
# $1/5$ for the second. We scale these two numbers so that they add up to one. Then we square the
# shares and scale them again, which gives a more confident *target*.

# %%
feature, centres = 1.0, np.array([0.0, 3.0])
nearness = 1 / (1 + (feature - centres) ** 2)
shares = nearness / nearness.sum()
sharpened = shares**2 / np.sum(shares**2)

print("shares:", shares.round(2))
print("target:", sharpened.round(2))

# %% [markdown]
# Training now changes the encoder so that the shares move towards the target. In this example, that
# moves the row closer to the first centre. In general, the share of row $i$ that goes to centre $j$
# is called its *soft assignment*,
#
# $$
# q_{ij} = \frac{(1 + \lVert z_i - \mu_j \rVert^2)^{-1}}
# {\sum_l (1 + \lVert z_i - \mu_l \rVert^2)^{-1}} ,
# $$ (dec-soft)
#
# where $l$ runs over all the centres. The target has one step that the example left out. Each
# squared share is divided by the size $s_j$ of its cluster, so that large clusters do not take over
# the small ones:
#
# $$
# p_{ij} = \frac{q_{ij}^2 / s_j}{\sum_l q_{il}^2 / s_l} , \qquad s_j = \sum_i q_{ij} .
# $$ (dec-target)
#
# The clustering loss $L_c$ is the Kullback-Leibler divergence (KL 散度) between the target and the
# shares. It is zero when the two are equal, and it grows as they differ. DEC minimises the sum $L$
# of the two losses, in which $L_c$ has the weight $\gamma$:
#
# $$
# L = L_r + \gamma L_c, \qquad L_c = \frac{1}{n} \sum_{i,j} p_{ij} \log \frac{p_{ij}}{q_{ij}} .
# $$ (dec-loss)
#
# The target is held fixed for a few *epochs* (passes over the training rows) and is then computed
# again. While it is fixed, the gradients of the clustering loss are
#
# $$
# \begin{gathered}
# \frac{\partial L_c}{\partial z_i} = \sum_j w_{ij}, \quad
# \frac{\partial L_c}{\partial \mu_j} = -\sum_i w_{ij}, \\
# w_{ij} = \frac{2}{n} \frac{(p_{ij} - q_{ij})(z_i - \mu_j)}{1 + \lVert z_i - \mu_j \rVert^2} .
# \end{gathered}
# $$ (dec-gradient)
#
# Training moves against the gradient. So wherever $p_{ij} > q_{ij}$, which usually holds for a
# row's nearest centre, the row and the centre are pulled towards each other. No step so far has
# used a label. A row can still move to a better cluster, because all rows pass through the same
# encoder. When the encoder moves the rows that clearly belong to a cluster, it also moves the
# doubtful rows that resemble them.
#
# The paper's text describes the equations of Xie et al. (2016), together with the reconstruction
# loss that Guo et al. (2017) added to them, so we use those.
#
# | Symbol | Meaning | In `DEC` |
# |---|---|---|
# | $z$ | features | `transform(X)`, `n_components` of them |
# | $\mu$ | centres | `cluster_centers_`, `n_clusters` of them |
# | $\gamma$ | weight of the clustering loss | `gamma` |
# | $p_{ij}$ | the target, $P$ in the figure | computed again after `refresh_every` epochs |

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
# The training rows are the [classic files](classic-files) of normal operation and of the chosen
# `faults`. The test rows come from other runs of the same faults, and none of them is normal.

# %%
train, test = paper.published_split(faults, test_from)
faulty_train = train.rows(train.y > 0)

counts = {"training_rows": train.y.value_counts(), "test_rows": test.y.value_counts()}
table(pd.DataFrame(counts).fillna(0).astype(int).sort_index())

# %% [markdown]
# The settings come from the parameters at the top of this page. The first group describes the
# autoencoder and k-means, so it also applies to the baseline.

# %%
network = {
    "n_clusters": n_clusters,
    "n_components": n_components,
    "filters": filters,
    "scaling": scaling,
    "relu_features": relu_features,
    "pretraining_epochs": pretraining_epochs,
    "batch_size": batch_size,
}

# %% [markdown]
# The second group controls the training with both losses, which only `DEC` does.

# %%
settings = network | {
    "epochs": epochs,
    "gamma": gamma,
    "learning_rate": learning_rate,
    "momentum": momentum,
    "weight_decay": weight_decay,
    "refresh_every": refresh_every,
}

# %% [markdown]
# Now we train one model. `fit` is given the rows but not their labels. We keep a copy of the model
# just after k-means, which is the paper's baseline, and another after every later epoch. The table
# shows how the training rows of each class are spread over the final clusters.

# %%
stages, dec = [], DEC(**settings, random_state=seed)
dec.fit(train.X, callback=lambda model: stages.append(copy.copy(model)))
baseline = stages[0]

clusters = dec.predict(train.X)
members = pd.crosstab(train.y.to_numpy(), clusters, rownames=["fault"])
table(members.add_prefix("cluster "))

# %% [markdown]
# A cluster has only a number, and a diagnosis needs the name of a fault. So this is where the
# labels come in. `paper.diagnoses` pairs the clusters with the faults in the way that makes the
# most training rows right. It then gives each test row the name of its cluster. The *accuracy* is
# the share of the test rows that get the right name.

# %%
for name, model in {"baseline": baseline, "DEC": dec}.items():
    (said,) = paper.diagnoses(model, train, test)
    print(f"{name}: test accuracy {np.mean(said == test.y):.1%}")

# %% [markdown]
# We score the copy from every fifth epoch in the same way, to see how the accuracy changes during
# the training.

# %% caption="Accuracy during the training with both losses. Epoch 0 is the baseline." alt="Two lines, for training and test accuracy, against the epoch. Both end higher than they start."
by_epoch = pd.DataFrame(columns=["training", "test"], dtype=float)
for epoch in sorted({*range(0, epochs, 5), epochs}):
    learnt, said = paper.diagnoses(stages[epoch], train, faulty_train, test)
    by_epoch.loc[epoch] = np.mean(learnt == faulty_train.y), np.mean(said == test.y)
plots.curves(by_epoch.rename_axis("epoch"))

# %% [markdown]
# One training tells us little, because k-means may start DEC from a good grouping or from a poor
# one. The next table therefore gives the mean and the standard deviation over the recorded
# trainings, each of which has its own seed. It also includes k-means on the scaled variables, with
# no network at all.
#
# ACC is the accuracy. Normalised mutual information (NMI) and the adjusted Rand index (ARI) compare
# the clusters with the true classes without naming them. Both are 1 for a perfect grouping and near
# 0 for a random one.

# %%
declared = curve.declared.trials  # one row for each recorded training
by_seed = {name: paper.score_table(declared, name) for name in ("ACC", "NMI", "ARI")}
lists = pd.DataFrame({name: own.to_dict("list") for name, own in by_seed.items()})
table(lists.rename_axis("method"), ACC=".1%", NMI=".2f", ARI=".2f")

# %% tags=["remove-input"]
accuracy = by_seed["ACC"]
record(
    test_accuracy=by_epoch["test"].iloc[-1],
    dec_accuracy=accuracy["DEC"].mean(),
    baseline_accuracy=accuracy[paper.BASELINE].mean(),
)
expect((accuracy.idxmax(axis=1) == "DEC").all(), "DEC is the best with every seed")
lead = (accuracy[paper.BASELINE] - accuracy[paper.PLAIN]).mean()
expect(lead < 0.02, "the baseline is hardly better than plain k-means")

# %% [markdown] assumes="defaults"
# DEC is the best of the three methods with every seed, while the baseline is hardly better than
# plain k-means. So most of the gain comes from the clustering loss, and not from the autoencoder.

# %% [markdown]
# To see what that loss does, we draw the features of the model that we trained above. There are too
# many features to draw, so principal component analysis (PCA) picks the two directions in which
# they vary most.

# %% caption="The training rows' features before and after the clustering loss, in their first two principal components. Numbers are faults, and 0 is normal." alt="Two scatter plots coloured by fault. On the left most faults lie in one cloud. On the right faults 1 and 7 have moved out into clumps of their own."
views = {"After the autoencoder": baseline, "After DEC": dec}
maps = {
    title: PCA(2).fit_transform(model.transform(train.X)).T
    for title, model in views.items()
}
plots.fault_maps(maps, train.y, "component")

# %% [markdown]
# ### Online diagnosis
#
# In a running plant, rows arrive one at a time. Each new row is encoded and takes the name of its
# nearest centre. The model is not trained again, and the diagnosis of one row does not depend on
# any other test row.

# %% caption="The diagnosis of every test row. The grey band is the truth, and a row has the colour of its true fault." alt="Three panels of predicted labels against the test row. Some faults lie on their grey band and others are spread over several labels."
models = dec, baseline, paper.k_means(dec).fit(train.X)
said = [paper.diagnoses(model, train, test)[0] for model in models]
plots.predicted_labels(dict(zip(paper.METHODS, said, strict=True)), test.y)

# %% [markdown] assumes="defaults"
# The errors arise because the rows of one fault do not form one compact cloud. After a step fault,
# the variables swing far away before they settle. The early and the late rows of one fault can then
# be further apart than the rows of two different faults. k-means places most of its centres along
# these large swings. Faults 4 and 9 move the plant very little, so they tend to share one cluster
# with normal operation, and that cluster can carry only one name.

# %% [markdown]
# ### All 21 faults
#
# The paper gives a *diagnosis rate* for each of the 21 faults, which is the share of the fault's
# test rows that get the right name. But its method takes five faults at a time, and it does not say
# how it grouped them, except that faults 3 and 9 were in the same group. So for each seed we divide
# the other 16 faults at random into four groups of four, and add one of the first five faults to
# each group. Here are those groups for this run's first seed.

# %%
paper.other_groups(sorted(faults), nine_in_every_group, seed)

# %% [markdown]
# For each group, `paper.trial` repeats the steps above: it loads the rows, trains DEC, names the
# clusters and scores the three methods. `paper.findings` turns the scores into a value for each of
# the paper's claims. We enter those in the *ledger*, which makes the table at the top of this page.

# %%
plan = paper.plan(globals(), range(seed, seed + n_seeds), paper.CURVE)
now = tabulate(plan, [paper.trial(**arguments) for _, arguments in plan])
ledger.add_all(paper.findings(now))

well_diagnosed = (paper.fault_rates(now) > 0.9).groupby("seed").sum()
table(well_diagnosed.mean().rename_axis("in this run").to_frame("faults over 90%"))

# %% [markdown]
# The recorded trainings give the same rates for more seeds, and so for more ways to group the
# faults.

# %% caption="Each fault's diagnosis rate, averaged over the five recorded seeds and their groups." alt="A heat map with a row for each of three methods and a column for each of 21 faults. Only faults 1, 2, 4 and 7 are dark for DEC."
rates = paper.fault_rates(declared)
plots.rate_map(rates.groupby("fault").mean())

# %% [markdown]
# The figure shows means. A fault may do much better in one group than in another, so we also count
# the faults that DEC diagnoses well with at least one seed.

# %%
by_fault = rates["DEC"].groupby("fault")
best_case = (by_fault.max() > 0.9).sum()
print("faults over 90% on average:", (by_fault.mean() > 0.9).sum())
print("faults over 90% with their best seed:", best_case)

# %% tags=["remove-input"]
record(
    all_dec=rates["DEC"].mean(),
    all_baseline=rates[paper.BASELINE].mean(),
    best_case=best_case,
)
expect(by_fault.mean().median() < 0.5, "most faults are diagnosed poorly")
expect(best_case >= 6, "the best groups come near the paper's count")

# %% [markdown] assumes="defaults"
# Every method diagnoses most faults poorly. The mean rate is {glue:text}`all_dec:.1%` for DEC and
# {glue:text}`all_baseline:.1%` for the baseline. A fault's rate depends strongly on which other
# faults are in its group. If we take each fault's best rate among the five seeds,
# {glue:text}`best_case` faults are above 90%. So with well-chosen groups, one could come near the
# paper's count.

# %% [markdown]
# ## What the paper leaves open
#
# ### The declared reading
#
# A *reading* is one way to settle what the paper's text leaves open. The *declared reading* is the
# one that we think the authors most likely used, and the verdicts are based on it. The method that
# the paper describes is known as improved DEC (IDEC), and it is due to Guo et al. (2017). Where the
# paper gives no value for a setting, we take the value in the code that those authors published.
#
# The table mentions two common tools. *Min-max* scaling maps each variable to the range from zero
# to one. A rectified linear unit (ReLU) replaces each negative value by zero.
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
# - The paper starts all weights at the same constant. All the units of a layer would then stay
#   equal throughout the training, so we start from random weights.
# - The paper describes neither its layers nor how it first trains the autoencoder. We use two small
#   convolutions, and train them for 50 epochs with the Adam optimiser.
# - We shorten any gradient that is longer than 1. Without this, a single batch with a few extreme
#   rows can ruin the training.
# - The paper does not say how clusters get their names. We match them to the labels of the training
#   rows.
# - The paper counts 53 variables. The last one is constant, so we leave it out.
#
# ### Other readings
#
# A [specification curve](curves) shows the paper's main result under many readings at once.

# %% caption="The number of faults diagnosed at over 90%, under the declared reading and 24 others. Each column is a reading, and the dots below show its choices. Bars are one standard deviation over the seeds." alt="Points that rise from about 1 to nearly 7 faults, under a line at 7. The readings that test on the last 480 rows gather at the right."
plots.specification_curve(curve)

# %% [markdown]
# The verdicts are given here. The ledger judges each claim by the recorded trainings of the
# declared reading, and it counts how many of the other readings reproduce the claim.

# %%
ledger.add_declared(curve.declared)
ledger.add_others(*curve.others)
curve.summary()

# %% [markdown]
# The next table shows how much each choice matters.

# %%
curve.ranking()

# %% [markdown] assumes="defaults"
# The choice of test rows matters most. Late in a run the plant has settled, so the rows of a step
# fault form one compact cloud, which is easy to cluster.
#
# The count itself can mislead, however. A training can *collapse*, so that every row of a group of
# faults gets the same name. Such a model is useless, but it scores 100% on one fault in each of the
# five groups. That is what has happened at the hollow point in the figure.

# %% tags=["remove-input"]
expect(curve.influence.index[0] == "Test rows", "the test rows matter most")
expect(not curve.marks["beats_constant"].all(), "one reading collapses")
curve.commands()

# %% [markdown]
# ### The unnamed fifth fault
#
# According to the paper, its figure shows nearly all rows of its five faults in the right cluster.
# It names only four of those faults, and its fifth may have been easier than ours. So we recorded
# trainings for all 17 candidates, with three seeds each.

# %% caption="The accuracy on faults 1, 2, 7, 9 and one more, for each choice of the fifth." alt="A heat map with three methods and 17 candidate faults. DEC's row is the darkest in all columns but that of fault 6."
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

# %% [markdown]
# Each candidate is one more reading of the paper, so we enter it in the ledger. We leave out fault
# 4, which the declared reading has already covered.

# %%
ledger.add_others(*(own for fifth, own in candidates.items() if fifth != 4))

# %% tags=["remove-input"]
record(
    ahead=(by_fifth["DEC"] > by_fifth[paper.BASELINE]).sum(),
    best_fifth=by_fifth["DEC"].max(),
)
recording.label()

# %% [markdown] assumes="defaults"
# DEC beats the baseline with {glue:text}`ahead` of the 17 candidates, so its lead does not depend
# on our choice of fault 4. But even with the best candidate, its accuracy is only
# {glue:text}`best_fifth:.0%`.

# %% [markdown]
# ### Could the gap be a mistake in our code?
#
# We compared our code with two implementations that we did not write: the IDEC authors' code, and
# the library ClustPy 0.0.3. On one batch of rows, with the same weights, our total loss and our
# clustering loss agree with theirs to seven decimals. For this comparison, ClustPy must be told to
# average the squared error over the variables. Its clustering loss also has one extra term, which
# has no gradient and so does not affect the training.
#
# We also trained ClustPy's IDEC on our five faults, with a fully connected autoencoder and the Adam
# optimiser. Over five seeds its accuracy is 80 ± 14%, from a baseline of 63 ± 4%. So it gains about
# as much as ours does, but it varies more from seed to seed. Its best seed scores 98%, which is
# just what the paper describes. The paper's figure is therefore quite believable if it shows one
# good training.

# %% [markdown]
# ## Under the sound protocol
#
# The paper's test has no normal rows, so it cannot show *false alarms*, which are normal rows that
# are called faulty. Our own test, the *sound protocol*, includes them. For each seed we simulate
# four new runs of each class. One of them is used for training, and the other three for the test.


# %%
def fresh(seed):
    runs = tepbook.simulate([0, *faults], n_runs=4, hours=25, onset=1, seed=seed)
    for_training = runs.per_row("replicate") == 0
    return runs.rows(for_training), runs.rows(~for_training)


# %% [markdown]
# Each clustering method gets one more cluster than there are faults, so that normal operation can
# have its own. `NamedClusters` finds the clusters without labels and then names them, which turns a
# clustering method into a classifier. We add two methods for comparison. Linear discriminant
# analysis (LDA) is a simple classifier that learns from the labels, so it shows what labels are
# worth. The other method always answers "normal".


# %%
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


# %% [markdown]
# For each seed, `compare` makes the data, fits every method to the training runs and scores it on
# the test runs.

# %% caption="Diagnosis rate and false alarms on fresh runs. Bars are means and dots are seeds." alt="Bar charts for three clustering methods, LDA with labels, and always answering normal."
sound = compare(contestants, fresh, range(seed, seed + sound_seeds))
plots.comparison(
    sound, diagnosis_rate="mean diagnosis rate", false_alarm_rate="false alarms"
)

# %% [markdown]
# Two of the paper's claims compare DEC with the baseline, and we can check them on these runs too.
# For each seed, we enter in the ledger whether DEC is ahead. The *detection rate* is the share of
# faulty rows that are called faulty, whether or not the fault's name is right.

# %%
columns = {"rises": "diagnosis_rate", "detects_better": "detection_rate"}
for claim, column in columns.items():
    ours, theirs = sound.loc["DEC", column], sound.loc[paper.BASELINE, column]
    evidence = f"{ours.mean():.1%} against {theirs.mean():.1%}"
    ledger.add(claim, *(ours > theirs), evidence=evidence, sound=True)
    print(f"{column.replace('_', ' ')} of DEC and of the baseline: {evidence}")

# %% tags=["remove-input"]
rate = sound["diagnosis_rate"].groupby("method").mean()
record(label_gain=100 * (rate["LDA, with labels"] - rate["DEC"]))
expect(rate.idxmax() == "LDA, with labels", "a linear classifier with labels is best")
expect(rate["DEC"] > rate[paper.BASELINE], "DEC keeps its lead over the baseline")

# %% [markdown] assumes="defaults"
# DEC keeps its lead over the baseline. LDA, which learns from the labels, is another
# {glue:text}`label_gain:.0f` percentage points ahead. It also raises false alarms, because it tries
# to name fault 9, whose rows look almost normal. Remember that the clustering methods needed labels
# too, to name their clusters. Without some knowledge of the faults, a cluster cannot become a
# diagnosis.

# %% [markdown]
# ## When to use it
#
# Use clustering when you have past data with no labels and want to find out what is in them. An
# engineer can then look at each cluster and give it a name. Start with k-means, and then see
# whether DEC improves on it. Train with several seeds, since they can give quite different
# clusters. Once you have labels, train a classifier instead.
#
# ## Exercises
#
# ```{exercise} Sharpening by hand
# :label: dec-sharpen
#
# Apply {eq}`dec-target` again and again to the shares of four rows in two clusters. Does any row
# ever move to the other cluster?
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
# The table shows each row's share in the first cluster. A row that clearly prefers one cluster soon
# belongs to it completely. Row 2 starts almost undecided, and it moves to the second cluster only
# because that cluster is smaller. So DEC favours clusters of equal size. This is a problem when the
# normal rows and the rows of a faint fault really form one large cluster.
#
# ```{solution-end}
# ```
#
# ```{exercise} More clusters than faults
# :label: dec-many
#
# Let k-means have many clusters, and name each by its most common label. What happens to the
# accuracy, and what does it cost?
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
# The accuracy rises, because the early and the late rows of one fault can now have separate
# clusters. The cost is that someone has to name every cluster. The more clusters there are, the
# closer this comes to labelling the data for an ordinary classifier.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} Does the autoencoder notice a new fault?
# :label: dec-novel
#
# Every row gets a nearest centre, however far away that centre is. Compare the distance to it for
# the faults in the training data and for faults that the model has never seen. Which new faults
# could you recognise as new by their distance?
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
# The table shows the share of each new fault's rows that lie further from a centre than 99% of the
# training rows do. This works only for faults that move the plant far from everything in the
# training data. The clustering loss trains the encoder to put every row near a centre, so a row can
# be near a centre even though the model has never seen anything like it.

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
