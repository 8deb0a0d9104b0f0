mark:
  clause: ，
  list: 、
  stop: 。

# Upstream's format fixes these clauses, and `mapdoc import` reads them back.
verdict:
  renamed: 仅参数名不一致
  keyword-alias: Paddle 也接受 `{name}` 作为关键字
  torch-only: Paddle 无此参数
  paddle-only: PyTorch 无此参数
  keep-default: Paddle 保持默认即可
  default-differs: 参数默认值不一致
  usage-differs: 参数用法不一致
  type-differs: 参数类型不一致
  rewrite: 需要转写
  drop: 可直接删除
  unsupported: 暂无转写方式
  set: Paddle 需设置为 `{value}`
  convert: Paddle 需传入 `{value}`
  moved: 参数位置不同，需按关键字传入

summary:
  identical: 两者调用方式一致，把前缀 `torch` 改为 `paddle` 即可。
  call-differs: 两者参数一致，但调用方式不一致。
  renamed: 两者仅参数名不一致。
  paddle-more: Paddle 相比 PyTorch 支持更多其他参数。
  default-differs: 两者 {names} 的参数默认值不一致。
  torch-more: PyTorch 相比 Paddle 支持更多其他参数。
  usage-differs: 两者 {names} 的参数用法不一致。
  type-differs: 两者 {names} 的参数类型不一致。
  return-differs: 两者的返回参数类型不一致。
  composite: Paddle 无此 API，需要组合实现。
  composite-with-target: Paddle 无直接对应的 API，需要组合实现。
