"""The plant of Downs and Vogel (1993): its vessels, streams and balances at one instant.

Streams keep their numbers from the paper:

====  ================================  ====  ==================================
1-3   A, D and E feeds to the header    8     recycle, through the compressor
4     A and C feed to the stripper      9     purge
5     stripper overhead to the header   10    separator liquid to the stripper
6     header to reactor                 11    product
7     reactor to separator
====  ================================  ====  ==================================

Units are those of ``thermodynamics``. Where the model is physically odd, a comment says so: the
published data depend on it.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np

from tepbook.plant.lanes import Quantity, at_least, limited, polynomial, where
from tepbook.plant.process import thermodynamics as thermo
from tepbook.plant.process.thermodynamics import CONDENSABLE, KELVIN, LIGHT, MOLAR_MASS, A, C, D, E

ATMOSPHERE = 760.0
REACTOR_VOLUME, SEPARATOR_VOLUME, HEADER_VOLUME = 1300.0, 3500.0, 5000.0

A_FEED = np.array([0.9999, 0.0001, 0, 0, 0, 0, 0, 0])
D_FEED = np.array([0, 0.0001, 0, 0.9999, 0, 0, 0, 0])
E_FEED = np.array([0, 0, 0, 0, 0.9999, 0.0001, 0, 0])

_STOICHIOMETRY = np.array(
    [
        [-1, 0, -1, -1, 0, 0, 1, 0],  # A + C + D → G
        [-1, 0, -1, 0, -1, 0, 0, 1],  # A + C + E → H
        [-1, 0, 0, 0, -1, 1, 0, 0],  # A + E → F
        [0, 0, 0, -1.5, 0, 1, 0, 0],  # 3 D → 2 F
    ]
)
_HEAT_OF_REACTION = np.array([0.06899381054, 0.05, 0, 0])
_LOG_PREFACTOR = np.array([31.5859536, 3.00094014, 53.4060443])
# 40,000, 20,000 and 60,000 over 1.987, in the single precision of the published data.
_ACTIVATION_TEMPERATURE = np.array([20130.8515625, 10065.42578125, 30196.275390625])


class Valve(IntEnum):
    """The manipulated variables XMV(1) to XMV(12), counted from zero."""

    D_FEED = 0
    E_FEED = 1
    A_FEED = 2
    AC_FEED = 3
    RECYCLE = 4
    PURGE = 5
    UNDERFLOW = 6
    PRODUCT = 7
    STEAM = 8
    REACTOR_WATER = 9
    CONDENSER_WATER = 10
    AGITATOR = 11


@dataclass
class Conditions:
    """What the world outside imposes. Faults act on the plant through these."""

    a_feed_capacity: Quantity  # flows through a fully open valve
    d_feed_capacity: Quantity
    e_feed_capacity: Quantity
    ac_feed_capacity: Quantity
    reactor_water_capacity: Quantity
    condenser_water_capacity: Quantity
    a_feed_temperature: Quantity
    d_feed_temperature: Quantity
    e_feed_temperature: Quantity
    ac_feed_temperature: Quantity
    reactor_water_inlet: Quantity
    condenser_water_inlet: Quantity
    ac_feed_composition: Quantity
    g_activity: Quantity  # the rest are factors that are normally 1
    h_activity: Quantity
    steam_transfer: Quantity
    coil_transfer: Quantity
    condenser_transfer: Quantity
    reactor_outlet_opening: Quantity


@dataclass
class Stream:
    flow: Quantity
    composition: Quantity
    enthalpy: Quantity  # per mole

    @property
    def moles(self) -> Quantity:
        return self.flow * self.composition

    @property
    def heat(self) -> Quantity:
        return self.flow * self.enthalpy

    @property
    def mass(self) -> Quantity:
        return self.flow * (MOLAR_MASS @ self.composition)


class Liquid:
    """The liquid in a vessel, which stores all of the vessel's energy."""

    def __init__(self, holdup: Quantity, energy: Quantity, last_temperature: Quantity) -> None:
        self.amount = holdup.sum()
        self.composition = holdup / self.amount
        self.enthalpy = energy / self.amount
        cubic = thermo.LIQUID_ENTHALPY @ holdup
        self.temperature = thermo.temperature_at(energy, cubic, last_temperature)
        self.volume = thermo.liquid_volume(holdup, self.temperature)

    def drawn_at(self, flow: Quantity) -> Stream:
        return Stream(flow, self.composition, self.enthalpy)


class Gas:
    def __init__(self, composition: Quantity, temperature: Quantity, pressure: Quantity) -> None:
        self.composition, self.temperature, self.pressure = composition, temperature, pressure
        self.molar_mass = MOLAR_MASS @ composition
        self.enthalpy = thermo.gas_enthalpy(composition, temperature)

    def flowing_to(self, pressure: Quantity, coefficient: Quantity) -> Stream:
        mass = coefficient * np.sqrt(at_least(self.pressure - pressure, 0.0))
        return Stream(mass / self.molar_mass, self.composition, self.enthalpy)


class Drum(Gas):
    """The reactor or the separator: A to C as vapour, above a liquid of D to H."""

    def __init__(self, volume: float, holdup: Quantity, energy: Quantity, last: Quantity) -> None:
        # The vapour of D to H is not deducted from the liquid.
        self.liquid = Liquid(np.concatenate([np.zeros(3), holdup[CONDENSABLE]]), energy, last)
        temperature = self.liquid.temperature
        self.vapour_space = volume - self.liquid.volume
        pressure_per_mole = thermo.GAS_CONSTANT * (temperature + KELVIN) / self.vapour_space
        raoult = self.liquid.composition[CONDENSABLE] * thermo.vapour_pressures(temperature)
        self.partial_pressure = np.concatenate([holdup[LIGHT] * pressure_per_mole, raoult])
        pressure = self.partial_pressure.sum()
        super().__init__(self.partial_pressure / pressure, temperature, pressure)


class Header(Gas):
    """The volume in which the feeds and the recycle mix."""

    def __init__(self, holdup: Quantity, energy: Quantity, last_temperature: Quantity) -> None:
        temperature = thermo.temperature_at(energy, thermo.GAS_ENERGY @ holdup, last_temperature)
        amount = holdup.sum()
        pressure = amount * (temperature + KELVIN) * (thermo.GAS_CONSTANT / HEADER_VOLUME)
        super().__init__(holdup / amount, temperature, pressure)


class Plant:
    """Every stream and duty that follows from a state and the conditions outside."""

    def __init__(self, state: Any, outside: Conditions) -> None:
        self.state, self.outside = state, outside
        self.reactor = reactor = Drum(
            REACTOR_VOLUME, state.reactor_holdup, state.reactor_energy, state.reactor_temperature
        )
        self.separator = separator = Drum(
            SEPARATOR_VOLUME,
            state.separator_holdup,
            state.separator_energy,
            state.separator_temperature,
        )
        self.stripper = stripper = Liquid(
            state.stripper_holdup, state.stripper_energy, state.stripper_temperature
        )
        self.header = header = Header(
            state.header_holdup, state.header_energy, state.header_temperature
        )

        opening = state.valve_position / 100
        self.a_feed = _feed(
            outside.a_feed_capacity * opening[Valve.A_FEED], A_FEED, outside.a_feed_temperature
        )
        self.d_feed = _feed(
            outside.d_feed_capacity * opening[Valve.D_FEED], D_FEED, outside.d_feed_temperature
        )
        self.e_feed = _feed(
            outside.e_feed_capacity * opening[Valve.E_FEED], E_FEED, outside.e_feed_temperature
        )
        self.ac_feed = _feed(
            outside.ac_feed_capacity * opening[Valve.AC_FEED] + 1e-10,
            outside.ac_feed_composition,
            outside.ac_feed_temperature,
        )
        self.reactor_feed = header.flowing_to(reactor.pressure, 1937.6)
        self.effluent = reactor.flowing_to(
            separator.pressure, 4574.21 * outside.reactor_outlet_opening
        )
        self.purge = separator.flowing_to(ATMOSPHERE, 15.1169 * opening[Valve.PURGE])
        self.recycle, self.compressor_work = _compressor(separator, header, opening[Valve.RECYCLE])
        self.underflow = separator.liquid.drawn_at(1500.0 * opening[Valve.UNDERFLOW])
        self.product = stripper.drawn_at(1000.0 * opening[Valve.PRODUCT])
        self.overhead = _stripped_moles(self.ac_feed, self.underflow, stripper.temperature)
        self.reaction_rates = _reaction_rates(reactor, outside)

        self.reactor_water_flow = outside.reactor_water_capacity * opening[Valve.REACTOR_WATER]
        self.condenser_water_flow = (
            outside.condenser_water_capacity * opening[Valve.CONDENSER_WATER]
        )
        coil = _coil_conductance(reactor.liquid.volume, opening[Valve.AGITATOR])
        condenser = _condenser_conductance(self.effluent.flow)
        steam = 0.03 * opening[Valve.STEAM]
        # Duties are heat into the process. The condenser sees the *reactor's* temperature.
        self.coil_duty = (
            coil * outside.coil_transfer * (state.reactor_water_outlet - reactor.temperature)
        )
        self.condenser_duty = (
            condenser
            * outside.condenser_transfer
            * (state.condenser_water_outlet - reactor.temperature)
        )
        self.steam_duty = steam * outside.steam_transfer * at_least(100 - stripper.temperature, 0.0)

    def temperatures(self) -> dict[str, Quantity]:
        """The fields of the state from which the next step's temperatures are solved."""
        vessels = ("reactor", "separator", "stripper", "header")
        return {f"{name}_temperature": getattr(self, name).temperature for name in vessels}

    def balances(self) -> dict[str, Quantity]:
        """The rate of change, per hour, of each field of the state that has a balance."""
        overhead_heat = thermo.gas_enthalpy(self.overhead, self.stripper.temperature)
        header_moles, header_heat = _net(
            into=[self.a_feed, self.d_feed, self.e_feed, self.recycle], out=[self.reactor_feed]
        )
        reactor_moles, reactor_heat = _net(into=[self.reactor_feed], out=[self.effluent])
        # The recycle carries the compressor's work, so the separator is charged for it.
        separator_moles, separator_heat = _net(
            into=[self.effluent], out=[self.recycle, self.purge, self.underflow]
        )
        stripper_moles, stripper_heat = _net(
            into=[self.ac_feed, self.underflow], out=[self.product]
        )
        reactor_water = _water_heating(
            self.reactor_water_flow,
            self.outside.reactor_water_inlet - self.state.reactor_water_outlet,
            self.coil_duty,
        )
        condenser_water = _water_heating(
            self.condenser_water_flow,
            self.outside.condenser_water_inlet - self.state.condenser_water_outlet,
            self.condenser_duty,
        )
        reaction_heat = self.reaction_rates @ _HEAT_OF_REACTION
        return {
            "reactor_holdup": reactor_moles + self.reaction_rates @ _STOICHIOMETRY,
            "reactor_energy": reactor_heat + reaction_heat + self.coil_duty,
            "separator_holdup": separator_moles,
            "separator_energy": separator_heat + self.condenser_duty,
            "stripper_holdup": stripper_moles - self.overhead,
            "stripper_energy": stripper_heat - overhead_heat + self.steam_duty,
            "header_holdup": header_moles + self.overhead,
            "header_energy": header_heat + overhead_heat,
            "reactor_water_outlet": reactor_water / 7060.0,
            "condenser_water_outlet": condenser_water / 11138.0,
        }


def _feed(flow: Quantity, composition: Quantity, temperature: Quantity) -> Stream:
    return Stream(flow, composition, thermo.gas_enthalpy(composition, temperature))


def _net(into: list[Stream], out: list[Stream]) -> tuple[Quantity, Quantity]:
    moles, heat = sum(s.moles for s in into), sum(s.heat for s in into)
    for stream in out:
        moles, heat = moles - stream.moles, heat - stream.heat
    return moles, heat


def _reaction_rates(reactor: Drum, outside: Conditions) -> Quantity:
    p = reactor.partial_pressure
    log_k = _LOG_PREFACTOR - _ACTIVATION_TEMPERATURE / (reactor.temperature + KELVIN)
    log_order = 1.1544 * np.log(at_least(p[A], 1e-30)) + 0.3735 * np.log(at_least(p[C], 1e-30))
    main_space = where((p[A] > 0) & (p[C] > 0), reactor.vapour_space, 0.0)
    to_g, to_h = np.exp(log_k[:2] + log_order) * main_space
    to_f = np.exp(log_k[2]) * reactor.vapour_space * p[A]  # also for 3 D → 2 F, which uses no A
    return np.array(
        [
            outside.g_activity * to_g * p[D],
            outside.h_activity * to_h * p[E],
            to_f * p[E],
            0.767488334 * to_f * p[D],
        ]
    )


def _compressor(suction: Gas, discharge: Gas, bypass_opening: Quantity) -> tuple[Stream, Quantity]:
    """The recycle stream, and the work done on the gross flow, bypass included."""
    rise = discharge.pressure - suction.pressure
    ratio = limited(discharge.pressure / suction.pressure, 1.0, 1.3)
    gross_mass = 280275.0 * (1 + (1 - ratio**3) / 1.197)
    bypassed_mass = 5334.9 * bypass_opening * np.sqrt(at_least(rise, 0.0))
    flow = at_least(gross_mass - bypassed_mass, 1e-3) / suction.molar_mass
    molar_energy = thermo.GAS_CONSTANT_AS_ENERGY * (suction.temperature + KELVIN)
    work = molar_energy * gross_mass / suction.molar_mass * rise / suction.pressure
    return Stream(flow, suction.composition, suction.enthalpy + work / flow), work


def _stripped_moles(gas: Stream, liquid: Stream, temperature: Quantity) -> Quantity:
    """How much of each component that enters the stripper leaves overhead."""
    curve = 363.744 / (177.0 - limited(temperature, 5.292, 170.0)) - 2.22579488
    curve = where(temperature > 170, temperature - 120.262, where(temperature < 5.292, 0.1, curve))
    factor = curve * gas.flow / at_least(liquid.flow, 0.1)
    volatility = [8.501, 11.402, 11.795, 0.048, 0.0242]
    when_dry = [0.9999, 0.999, 0.999, 0.99, 0.98]
    condensable = [
        where(liquid.flow > 0.1, k * factor / (1 + k * factor), dry)
        for k, dry in zip(volatility, when_dry, strict=True)
    ]
    return np.array([0.995, 0.991, 0.99, *condensable]) * (gas.moles + liquid.moles)


def _coil_conductance(liquid_volume: Quantity, agitator: Quantity) -> Quantity:
    wetted = limited((liquid_volume - 78.0) / (390.0 - 78.0), 0.0, 1.0)
    return 0.85549 * wetted * polynomial(1.5 + agitator, [-2.5, 2.75, -0.5])


def _condenser_conductance(flow: Quantity) -> Quantity:
    load = (flow / 3528.73) ** 4
    return 0.404655 * load / (1 + load)


def _water_heating(flow: Quantity, inlet_minus_outlet: Quantity, duty: Quantity) -> Quantity:
    return 500.53 * flow * inlet_minus_outlet - duty * (1e6 / thermo.FAHRENHEIT_PER_KELVIN)
