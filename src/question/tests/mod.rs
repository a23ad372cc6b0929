mod agreement;
mod attackers;
mod grids;
mod naive;
mod paths;
mod premises;
mod queens;
mod tours;
