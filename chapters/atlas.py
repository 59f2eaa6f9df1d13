# ---
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
#   tepbook:
#     result: {name: n_clear, label: faults that move a variable clearly, format: ".0f"}
#     profiles:
#       smoke: {hours: 6, n_runs: 1}
#     allowed:
#       hours: {minimum: 4, maximum: 100}
#       n_runs: {minimum: 1, maximum: 50}
#       seed: {minimum: 0, maximum: 1000000000}
# ---

# %% [markdown]
# # An atlas of faults

# %% tags=["parameters", "hide-input"] folded="the parameters"
profile = "standard"
hours = 12.0  # the length of each run; its fault starts at 2 h
n_runs = 5  # of each fault
seed = 0

# %% [markdown]
# This page has an entry for each of the plant's 28 faults, and a table of its variables. Use it to
# look things up, or to see for yourself why some faults are so much harder than others. The plant
# runs under Ricker's controller in mode 1, as it does in [the contest](head_to_head). [The
# plant](plant) explains those terms, and shows the same faults under the classic controller.

# %% tags=["hide-input"] folded="the imports"
import pandas as pd

import tepbook
from tepbook import plant, plots
from tepbook.book import Atlas, Recording, expect, record, table
from tepbook.papers.contest_results import at_equal_false_alarms, gathered

# %% tags=["remove-input"] caption="The yellow labels give the numbers of the faults, at the places where they act." alt="The flowsheet with fault numbers. Most are on the four feeds, the reactor's cooling water and the condenser."
plots.flowsheet(faults=True)

# %% [markdown]
# ## How the entries are made
#
# We simulate each fault with the same random noise as a normal run. The two runs are then identical
# until the fault starts, and any later difference is the work of the fault. We say that a variable
# has *moved* once it is three of its normal standard deviations away from that normal twin.

# %%
how = {"control": "ricker", "hours": hours, "onset": 2, "seed": seed}
runs = tepbook.simulate(range(29), n_runs=n_runs, shared_noise=True, **how)

# %% [markdown]
# Each entry also says what share of the fault's samples each method names correctly. Those rates
# are read from the record of [the contest](head_to_head), in which every method is held to 1% false
# alarms.

# %%
contest = Recording("head_to_head", "smoke" if profile == "smoke" else "standard")
rates = at_equal_false_alarms(gathered(contest.gather)).by_fault()
others = ["Always normal", "Diagnoser with unknown", "LRPD-MKSVM"]
atlas = Atlas(runs, rates.drop(columns=others))

# %% tags=["remove-input"]
is_clear = atlas.response_times.notna().any(axis=1)
faint = "faults " + ", ".join(map(str, is_clear.index[~is_clear]))
record(n_clear=is_clear.sum(), faint=faint)

# %% [markdown]
# Of the 28 faults, {glue:text}`n_clear` move at least one variable in most runs. The others are
# {glue:text}`faint`. Some of those can still be named, by a method that adds up weak evidence over
# time or that compares a flow with its valve.
#
# ## Explore the runs
#
# Pick a fault and any variables. The faulty run is blue and its normal twin is grey. The dotted
# line marks the start of the fault, and a cross marks a shutdown.

# %% tags=["remove-input"]
atlas.explorer()

# %% [markdown]
# ## The faults
#
# The times are counted from the start of the fault, and each is the median over the runs. The plant
# is sampled every three minutes, so no time is shorter than that. The traces show one run, in
# the variable that moves first and in those that end up furthest from normal.

# %% [markdown]
# ### Fault 1
#
# **The mixed feed loses some of its A.** In stream 4, which feeds the stripper, the share of A
# falls by 3 percentage points and C takes its place. The controller makes up for the missing A by
# opening the valve of the pure A feed.

# %% tags=["remove-input"]
atlas.entry(1)

# %% [markdown]
# ### Fault 2
#
# **The mixed feed brings more inert gas.** The share of B in stream 4 doubles, from 0.5% to 1%. B
# takes part in no reaction and leaves only through the purge, so it builds up in the recycle until
# the purge carries it away.

# %% tags=["remove-input"]
atlas.entry(2)

# %% [markdown]
# ### Fault 3
#
# **The D feed is warmer.** The D feed (stream 2) becomes 5 °C warmer on its way into the feed
# header. That is little heat beside what the reactions give off, and the reactor's cooling removes
# it almost unseen.

# %% tags=["remove-input"]
atlas.entry(3)

# %% [markdown]
# ### Fault 4
#
# **The reactor's cooling water is warmer.** The water arrives at the reactor's coil 5 °C warmer.
# The temperature controller answers within minutes by sending more water, so the lasting sign is in
# the valve.

# %% tags=["remove-input"]
atlas.entry(4)

# %% [markdown]
# ### Fault 5
#
# **The condenser's cooling water is warmer.** The water arrives at the condenser 5 °C warmer. Less
# vapour condenses and the separator warms up, until the controller sends more water.

# %% tags=["remove-input"]
atlas.entry(5)

# %% [markdown]
# ### Fault 6
#
# **The A feed is lost.** The flow of stream 1 stops, however far its valve opens. The reactions run
# short of A, and some hours later the plant shuts down.

# %% tags=["remove-input"]
atlas.entry(6)

# %% [markdown]
# ### Fault 7
#
# **The mixed feed loses pressure.** The supply of stream 4 weakens, so that its valve passes a
# fifth less gas at the same opening. The flow controller opens the valve further to restore the
# flow.

# %% tags=["remove-input"]
atlas.entry(7)

# %% [markdown]
# ### Fault 8
#
# **The mixed feed's composition wanders.** The shares of A, B and C in stream 4 move at random: A
# by up to 3 percentage points, and B by up to 0.3. This is the wandering form of faults 1 and 2.

# %% tags=["remove-input"]
atlas.entry(8)

# %% [markdown]
# ### Fault 9
#
# **The D feed's temperature wanders.** The temperature of stream 2 moves at random by up to 10 °C,
# and takes a new direction about every half hour. Like fault 3, it adds little to the reactor's
# heat.

# %% tags=["remove-input"]
atlas.entry(9)

# %% [markdown]
# ### Fault 10
#
# **The mixed feed's temperature wanders.** The temperature of stream 4 moves at random by up to 10
# °C, and turns about once an hour. This stream enters the stripper, whose temperature follows it.

# %% tags=["remove-input"]
atlas.entry(10)

# %% [markdown]
# ### Fault 11
#
# **The temperature of the reactor's cooling water wanders.** The water's temperature at the inlet
# of the coil moves at random by up to 10 °C, and turns about every quarter of an hour. The
# temperature controller has to chase it all the time.

# %% tags=["remove-input"]
atlas.entry(11)

# %% [markdown]
# ### Fault 12
#
# **The temperature of the condenser's cooling water wanders.** The water's temperature at the inlet
# of the condenser moves at random by up to 10 °C, and turns about every quarter of an hour. The
# separator, just downstream, feels it first.

# %% tags=["remove-input"]
atlas.entry(12)

# %% [markdown]
# ### Fault 13
#
# **The reactions drift.** Inside the reactor, the rates of the two reactions that make G and H
# drift by up to a quarter, over a few hours. That changes how fast the gases are used up and what
# the product holds, and in time it moves most of the plant.

# %% tags=["remove-input"]
atlas.entry(13)

# %% [markdown]
# ### Fault 14
#
# **The reactor's cooling water valve sticks.** The valve ignores any change of its command that is
# smaller than 2% of its range. The controller therefore pushes until the valve jumps too far, and
# the reactor's temperature swings to and fro.

# %% tags=["remove-input"]
atlas.entry(14)

# %% [markdown]
# ### Fault 15
#
# **The condenser's cooling water valve sticks.** This valve sticks in the same way as that of fault
# 14. The condenser responds weakly to small changes of its water, so little comes of it.

# %% tags=["remove-input"]
atlas.entry(15)

# %% [markdown]
# ### Fault 16
#
# **The stripper's steam heats unevenly.** The heat that the stripper takes from its steam wanders
# by up to a quarter. In mode 1 the steam valve is shut, so here the fault has no effect at all.
# Under the classic controller, which uses the steam, it does show.

# %% tags=["remove-input"]
atlas.entry(16)

# %% [markdown]
# ### Fault 17
#
# **The reactor's coil loses its effect, in pulses.** The heat transfer of the reactor's cooling
# coil worsens over about two hours, recovers within minutes, and then worsens again. The controller
# sends more and more water during each pulse.

# %% tags=["remove-input"]
atlas.entry(17)

# %% [markdown]
# ### Fault 18
#
# **The condenser loses its effect, in pulses.** The heat transfer of the condenser worsens over
# about three hours, and then recovers within minutes. The first pulse can begin up to five hours
# after the onset.

# %% tags=["remove-input"]
atlas.entry(18)

# %% [markdown]
# ### Fault 19
#
# **Four valves stick.** The valves of the compressor's recycle, the separator's underflow, the
# product and the steam all ignore small commands. In mode 1 the controller does not move the first
# and the last, so only the two liquid flows are affected.

# %% tags=["remove-input"]
atlas.entry(19)

# %% [markdown]
# ### Fault 20
#
# **The reactor's outlet narrows, in pulses.** The pipe from the reactor to the condenser is
# restricted more and more over about two hours, and then clears. The pressures on its two sides
# move apart, and the recycle changes with them.

# %% tags=["remove-input"]
atlas.entry(20)

# %% [markdown]
# ### Fault 21
#
# **The A feed's temperature wanders.** The temperature of stream 1 moves at random by up to 10 °C.
# This is the smallest of the feeds, so it carries almost no heat. In the classic data files, the
# number 21 means another fault: the valve of stream 4 is fixed at one opening.

# %% tags=["remove-input"]
atlas.entry(21)

# %% [markdown]
# ### Fault 22
#
# **The E feed's temperature wanders.** The temperature of stream 3 moves at random by up to 10 °C
# on its way into the feed header, and turns about every half hour.

# %% tags=["remove-input"]
atlas.entry(22)

# %% [markdown]
# ### Fault 23
#
# **The A feed's pressure wanders.** The supply pressure of stream 1 varies, so the flow through its
# valve at a given opening moves by up to 5%. The flow controller corrects most of that.

# %% tags=["remove-input"]
atlas.entry(23)

# %% [markdown]
# ### Fault 24
#
# **The D feed's pressure wanders.** The flow of stream 2 at a given opening of its valve moves by
# up to 5%, and the controller moves the valve to hold the flow.

# %% tags=["remove-input"]
atlas.entry(24)

# %% [markdown]
# ### Fault 25
#
# **The E feed's pressure wanders.** The flow of stream 3 at a given opening of its valve moves by
# up to 5%, and the controller moves the valve to hold the flow.

# %% tags=["remove-input"]
atlas.entry(25)

# %% [markdown]
# ### Fault 26
#
# **The mixed feed's pressure wanders.** The flow of stream 4 at a given opening of its valve moves
# by up to 5%, and turns about once an hour. This is a small, wandering form of fault 7.

# %% tags=["remove-input"]
atlas.entry(26)

# %% [markdown]
# ### Fault 27
#
# **The pressure of the reactor's cooling water wanders.** The flow of water through the reactor's
# coil at a given opening of its valve moves by up to 5%, and turns about five times an hour.

# %% tags=["remove-input"]
atlas.entry(27)

# %% [markdown]
# ### Fault 28
#
# **The pressure of the condenser's cooling water wanders.** The flow of water through the condenser
# at a given opening of its valve moves by up to 5%, and turns about five times an hour.

# %% tags=["remove-input"]
atlas.entry(28)

# %% [markdown]
# ## The variables
#
# The table gives each variable's mean and standard deviation (sd) in normal operation, and the
# three faults that take it furthest from normal. A fault is listed only if its *departure* is above
# 2. The departure is the root-mean-square distance from the normal mean, counted in normal standard
# deviations, so that 1 means no change. Three commands never change in mode 1, and are left out.

# %% tags=["hide-input"]
normal = runs.select(faults=[0]).X[atlas.departures.columns]
moved_by = atlas.departures.apply(
    lambda own: ", ".join(map(str, own[own > 2].nlargest(3).index)) or "–"
)
variables = plant.variable_table().loc[normal.columns, ["name", "unit"]]
variables = variables.assign(mean=normal.mean(), sd=normal.std(), faults=moved_by)
table(variables.rename_axis("variable"), mean=".4g", sd=".2g")

# %% [markdown]
# ## Exercises
#
# ```{exercise} The busiest variable
# :label: atlas-busiest
#
# Which variables are moved by the most faults? Would one of them be enough to name a fault?
# ```
#
# ```{solution-start} atlas-busiest
# :class: dropdown
# ```

# %%
counts = atlas.response_times.count().nlargest(5)
table(variables.loc[counts.index, ["name"]].assign(faults=counts))

# %% [markdown]
# A variable that many faults move is good for noticing that something is wrong. For the same
# reason, it says little about which fault it is.
#
# ```{solution-end}
# ```
#
# ```{exercise} Faults that look alike
# :label: atlas-alike
#
# Group the faults by the variable that they take furthest from normal. Which faults share one?
# ```
#
# ```{solution-start} atlas-alike
# :class: dropdown
# ```

# %%
furthest = atlas.departures[is_clear].idxmax(axis=1)
alike = pd.Series(furthest.index, furthest).groupby(level=0).agg(list)
table(alike[alike.str.len() > 1].rename_axis("variable").to_frame("faults"))

# %% [markdown]
# Faults that act on the same part of the plant show in the same variable. What tells them apart is
# their shape in time, such as a step, a random wander or a pulse. One sample alone cannot show that
# shape, which is why methods that read several samples do better.
#
# ```{solution-end}
# ```
#
# ```{exercise} Large means easy
# :label: atlas-easy
#
# Compare the best method's diagnosis rate on the faults that move a variable clearly with its rate
# on the others.
# ```
#
# ```{solution-start} atlas-easy
# :class: dropdown
# ```

# %%
best = rates.max(axis=1).groupby(is_clear.map({True: "clear", False: "faint"})).mean()
table(best.rename_axis("faults").to_frame("best rate"), **{"best rate": ".0%"})

# %% tags=["remove-input"]
expect(best["clear"] > best["faint"] + 0.2, "the clear faults are much easier")

# %% [markdown]
# The clear faults are much easier. A mean over all the faults therefore depends heavily on how many
# faint ones a paper includes, so check that list before you compare two papers' scores.
#
# ```{solution-end}
# ```
