# ---
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
#   tepbook:
#     result: {name: on_new_runs, label: accuracy on held-out runs, format: ".1%"}
#     allowed:
#       n_runs: {minimum: 3, maximum: 50}
#       window: {minimum: 2, maximum: 40}
#       seed: {minimum: 0, maximum: 1000000000}
# ---

# %% [markdown]
# # A first lab

# %% tags=["parameters", "hide-input"] folded="the parameters"
n_runs = 9  # of each fault
window = 10  # the rows that a memory spans, 3 minutes each
seed = 0

# %% [markdown]
# In 90 minutes you will go from a plant's raw readings to a program that says which of six faults
# has struck. On the way you will meet the mistake that spoils many results in this field. You need
# NumPy, pandas, and an idea of what a mean and a correlation are.
#
# | Part | Minutes | You write |
# |---|---|---|
# | Look at the plant | 20 | z-scores |
# | Detect | 25 | Hotelling's T², and its alarm limit |
# | Remember | 10 | a moving mean that respects time |
# | Test fairly | 15 | a split into training and test |
# | Diagnose | 20 | a model that passes an exam |
#
# `tepbook labs labs --open` gives you this page as a notebook. In each exercise, put your code in
# place of `...`, run it, and run the check below it. If you are stuck, move on: until your answer
# is right, later cells use the lab's own. You can do the same: `lab.z_scores`, for example, always
# works.

# %% tags=["hide-input"] folded="the imports"
import numpy as np
import pandas as pd
from sklearn.discriminant_analysis import (
    LinearDiscriminantAnalysis,
    QuadraticDiscriminantAnalysis,
)
from sklearn.neighbors import KNeighborsClassifier

import tepbook
from tepbook import plots
from tepbook.book import expect, record, table
from tepbook.book.lab_checks import LEAST_DIAGNOSIS_RATE, MOST_FALSE_ALARMS, Lab
from tepbook.evaluation import evaluate_predictions

# %% [markdown]
# ## Look at the plant
#
# The [plant](plant) turns four gases into two liquids. We simulate a day of it, several times for
# each fault and for normal operation, which is class 0. Every *run* starts normal, and its fault
# begins after 4 hours.

# %%
faults = [1, 4, 10, 11, 14, 19]
runs = tepbook.simulate([0, *faults], n_runs=n_runs, hours=24, onset=4, seed=seed)
table(tepbook.plant.fault_table().loc[faults, ["disturbs", "kind"]])

# %% [markdown]
# `runs.X` has a row every 3 minutes, indexed by `run` and `sample`, and `runs.y` says which fault
# acts in that row. We keep the 22 continuous measurements (`xmeas`) and five of the valves (`xmv`).

# %%
columns = [f"xmeas_{n}" for n in range(1, 23)]
columns += [f"xmv_{n}" for n in (3, 4, 6, 9, 10)]
X, y = runs.X[columns], runs.y
normal = X[runs.per_row("fault") == 0]

lab = Lab(runs, columns)
table(X.iloc[:3, :5].round(2))

# %% [markdown]
# The columns come in kg/h, kPa and °C, so their sizes cannot be compared. A *z-score* (标准分数)
# says how far a reading $x$ is from its normal mean $\mu$, in normal standard deviations $\sigma$:
#
# $$
# z = \frac{x - \mu}{\sigma} .
# $$ (lab-z)
#
# ```{exercise-start} A common scale
# :label: lab-z-scores
# ```
#
# Return `X` as z-scores, in a DataFrame or an array of the same shape.


# %%
def z_scores(X, normal):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} lab-z-scores
# :class: dropdown
# ```


# %%
def z_scores(X, normal):
    return (X - normal.mean()) / normal.std()


# %% [markdown]
# ```{solution-end}
# ```

# %%
lab.check(z_scores)

# %% [markdown]
# Under fault 4 the reactor's cooling water arrives warmer. Before you run the next cell, guess which
# variable moves most.

# %%
shift = lab.z_scores(X[y == 4], normal).mean()
leading = shift.abs().nlargest(3).index
variables = tepbook.plant.variable_table()
table(variables.loc[leading, ["name"]].assign(mean_z=shift), mean_z="+.1f")

# %% caption="Fault 4. The reactor's temperature jumps for one sample, and the cooling water valve stays open from then on." alt="Two traces over a day. The reactor temperature has one spike at 4 hours. The cooling water valve steps up at 4 hours and stays there."
first_runs = runs.rows(runs.per_row("replicate") == 0)
plots.traces(first_runs.select(faults=[0, 4]), ["xmeas_9", "xmv_10"])

# %% tags=["remove-input"]
expect(leading[0] == "xmv_10", "fault 4 shows in the cooling water valve")

# %% [markdown]
# It is not the temperature, because a controller holds that steady by opening the cooling water
# valve. In a controlled plant, a fault often shows in the valve that fights it, and not in the
# quantity that was disturbed.
#
# ## Detect
#
# *Detection* (故障检测) asks only whether something is wrong. Watching each z-score alone would miss
# readings that are each ordinary but do not belong together. Hotelling's $T^2$ weighs a whole row
# $z$ from {eq}`lab-z` by the correlation matrix $R$ of the normal rows:
#
# $$
# T^2 = z^\top R^{-1} z .
# $$ (lab-t2)
#
# ```{exercise-start} One number for the whole plant
# :label: lab-t-squared
# ```
#
# Return $T^2$ for each row of `X`. `normal.corr()` gives $R$, and `np.linalg.inv` its inverse.


# %%
def t_squared(X, normal):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} lab-t-squared
# :class: dropdown
# ```


# %%
def t_squared(X, normal):
    z = lab.z_scores(X, normal).to_numpy()
    return np.sum(z @ np.linalg.inv(normal.corr()) * z, axis=1)


# %% [markdown]
# ```{solution-end}
# ```

# %%
lab.check(t_squared)

# %% [markdown]
# An alarm sounds when $T^2$ passes a limit. Normal rows pass it now and then too, and operators
# soon ignore an alarm that is often wrong. So choose the rate of *false alarms* first, and let it
# set the limit.
#
# ```{exercise-start} The alarm limit
# :label: lab-limit
# ```
#
# Given the scores of normal rows, return the limit that a share `rate` of them exceeds.


# %%
def alarm_limit(scores, rate):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} lab-limit
# :class: dropdown
# ```


# %%
def alarm_limit(scores, rate):
    return np.quantile(scores, 1 - rate)


# %% [markdown]
# ```{solution-end}
# ```

# %%
lab.check(alarm_limit)

# %% [markdown]
# We fitted $\mu$, $\sigma$ and $R$ to certain rows, so those rows have a lower $T^2$ than new
# normal rows will. We therefore take the limit from other normal rows, the hours before each fault.

# %% caption="The share of each fault's rows that raise an alarm, as more false alarms are allowed. Faults 1, 4 and 14 are left out, since nearly all their rows do." alt="Three rising lines, for faults 10, 11 and 19, of the detection rate against the false alarms allowed."
scores = pd.Series(lab.t_squared(X, normal), X.index)
before_fault = (y == 0) & (runs.per_row("fault") != 0)

detected = {}
for percent in (1, 2, 5, 10, 20):
    limit = lab.alarm_limit(scores[before_fault], percent / 100)
    detected[percent] = (scores > limit).groupby(y).mean()
detected = pd.DataFrame(detected).T.rename_axis("false alarms allowed (%)")
plots.curves(detected[[10, 11, 19]].add_prefix("fault "), ylabel="detection rate")

# %% tags=["remove-input"]
expect(detected.loc[1, [1, 4, 14]].min() > 0.95, "faults 1, 4 and 14 are easy to see")

# %% [markdown]
# Any detector catches more faults if it is allowed more false alarms, so a detection rate means
# nothing without its false-alarm rate. And 1% is a lot: at a row every 3 minutes it is about five
# alarms a day.
#
# ## Remember
#
# One row is noisy, and a fault lasts. Averaging the last few rows lets a small shift stand out.
#
# ```{exercise-start} A memory
# :label: lab-memory
# ```
#
# Replace each row by the mean of itself and the `n - 1` rows before it in the same run, or of as
# many as there are. Keep the rows in their order. Look up `groupby` and `rolling` in pandas.


# %%
def recent_mean(X, n):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} lab-memory
# :class: dropdown
# ```


# %%
def recent_mean(X, n):
    return X.groupby("run").rolling(n, min_periods=1).mean().droplevel(0)


# %% [markdown]
# ```{solution-end}
# ```

# %%
lab.check(recent_mean)

# %% [markdown]
# ## Test fairly
#
# *Diagnosis* (故障诊断) asks which fault it is. Here is a first attempt. It gives each row the label of
# the most similar training row, and is tested in the way that most courses teach: on a random third
# of the rows.

# %%
smooth = lab.z_scores(lab.recent_mean(X, window), normal)


def nearest_row_accuracy(test):
    model = KNeighborsClassifier(1).fit(smooth[~test], y[~test])
    return model.score(smooth[test], y[test])


on_random_rows = nearest_row_accuracy(
    np.random.default_rng(seed).random(len(X)) < 1 / 3
)
print(f"accuracy on random rows: {on_random_rows:.1%}")

# %% [markdown] assumes="window n_runs"
# That looks ready to publish. But ask which training row is the most similar to a test row, and
# whether the model will have such a row when it is installed.

# %% [markdown]
# ```{exercise-start} A fair test
# :label: lab-split
# ```
#
# Return `True` for each row to test on and `False` for each to train on, so that the test is fair.
# `runs.per_row("replicate")` numbers the runs of each fault from 0.


# %%
def held_out(runs):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} lab-split
# :class: dropdown
# ```


# %%
def held_out(runs):
    return runs.per_row("replicate") >= 2 * n_runs // 3


# %% [markdown]
# ```{solution-end}
# ```

# %%
lab.check(held_out)

# %%
test = np.asarray(lab.held_out(runs))
on_new_runs = nearest_row_accuracy(test)
print(f"accuracy on held-out runs: {on_new_runs:.1%}")

# %% tags=["remove-input"]
record(on_random_rows=on_random_rows, on_new_runs=on_new_runs)
record(least_rate=LEAST_DIAGNOSIS_RATE, most_false_alarms=MOST_FALSE_ALARMS)
expect(on_random_rows > on_new_runs + 0.2, "random rows flatter the model greatly")

# %% [markdown] assumes="window n_runs"
# The same model falls from {glue:text}`on_random_rows:.0%` to {glue:text}`on_new_runs:.0%`. A row's
# nearest neighbour was the row 3 minutes before or after it, whose window holds almost the same
# readings. The model had learnt the runs and not the faults. This is a *leak* (数据泄漏), and holding
# out whole runs is the cure.

# %% [markdown]
# ## Diagnose
#
# Next, a model too small to memorise runs. Linear discriminant analysis (LDA) describes each class
# by its mean, and picks the class that is nearest by a distance like {eq}`lab-t2`.

# %% caption="What LDA calls the rows of the held-out runs." alt="A confusion matrix. Faults 1 and 4 are on the diagonal. Most rows of faults 10, 11, 14 and 19 are called normal or confused."
lda = LinearDiscriminantAnalysis().fit(X[~test], y[~test])
result = evaluate_predictions(lda.predict(X[test]), runs.rows(test))
plots.confusion_matrix(result.confusion)

# %% tags=["remove-input"]
rates = result.per_fault["diagnosis_rate"]
expect(
    rates[[1, 4]].min() > 0.9 and rates[[10, 11, 14, 19]].max() < 0.5,
    "LDA finds the two steps and misses the rest",
)

# %% [markdown]
# It finds the two faults that are sudden steps, and little else. To see why, look at a fault that
# it misses.

# %% caption="Fault 11 makes the cooling water's temperature wander. The valve swings more widely, about its normal position." alt="The cooling water valve over a day. After 4 hours it swings widely around the same mean as in normal operation."
plots.traces(first_runs.select(faults=[0, 11]), ["xmv_10"])

# %% [markdown]
# The mean stays where it was, and the *spread* grows. `QuadraticDiscriminantAnalysis` (QDA) gives
# each class its own covariance, so it can see that.
#
# To pass the exam, a model must name the fault in {glue:text}`least_rate:.0%` of the faulty rows,
# with at most {glue:text}`most_false_alarms:.0%` false alarms, on runs that it has never seen.
#
# ```{exercise-start} The exam
# :label: lab-exam
# ```
#
# Train a model on `X` and `y`, and make `diagnose` return its label for each row. Start with QDA
# on `lab.z_scores`, then give it a memory with `lab.recent_mean`. Does that belong before the model
# or after it? Compare your ideas on the held-out runs, and sit the exam last, or you will be tuning
# to the exam.


# %%
def diagnose(X):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} lab-exam
# :class: dropdown
# ```


# %%
qda = QuadraticDiscriminantAnalysis(reg_param=1e-3).fit(lab.z_scores(X, normal), y)


def diagnose(X):
    belief = pd.DataFrame(
        qda.predict_proba(lab.z_scores(X, normal)), X.index, qda.classes_
    )
    return lab.recent_mean(belief, window).idxmax(axis=1)


# %% [markdown]
# QDA judges each row alone, and the memory goes after it, on its probabilities. Put before it, the
# mean would smooth away the very spread that QDA needs.
#
# ```{solution-end}
# ```

# %%
lab.check(diagnose)
lab.progress()

# %% tags=["remove-input", "solution"]
expect(len(lab.passed) == 6, "the solutions pass their checks")

# %% [markdown]
# ## What to take away
#
# - Look at the valves as well as the measurements.
# - Quote a detection rate together with its false-alarm rate.
# - Test on whole runs that the model has never seen.
# - Look at what a fault does before choosing a model. Some move a mean, and some widen a spread.
#
# Next, [LDA-SVM](lda_svm) reruns a published paper with these tools.
