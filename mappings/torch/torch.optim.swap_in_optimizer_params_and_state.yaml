api: torch.optim.swap_in_optimizer_params_and_state
description:
  zh: 暂时换掉优化器的参数和状态。
  en: Swaps other parameters and state into an optimiser for a while.
state: missing
reason:
  zh: Paddle 的优化器没有这个功能。用 `state_dict` 取出状态，自己处理之后再用 `set_state_dict` 放回。
  en: Paddle's optimisers lack this. Take the state out with `state_dict`, change it yourself, and put it back with `set_state_dict`.
signature: (optimizer, swapin_parameters, swapin_optim_state)
