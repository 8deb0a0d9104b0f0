api: torch.compile
description:
  zh: 把模型或函数捕获成计算图并编译，以加快执行。
  en: Captures a model or function as a graph and compiles it to run faster.
signature: (model=None, *, fullgraph=False, dynamic=None, backend=None, mode=None, options=None, name=None, disable=False, recompile_limit=None, isolate_recompiles=False, dynamic_shapes=None)
examples:
  - note:
      zh: 这里两边都只捕获计算图。省略 `backend` 时，PyTorch 的编译器是 Inductor，Paddle 的是 CINN；`fullgraph` 对应 `full_graph`，`mode` 和 `options` 可以删去。
      en: Both halves only capture the graph. Without `backend`, PyTorch's compiler is Inductor and Paddle's is CINN. `fullgraph` becomes `full_graph`; leave out `mode` and `options`.
    setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: |-
      def step(t):
          if t.sum() > 0:
              return t.sin()
          return t.cos()

      compiled = torch.compile(step, backend='eager')
      result = compiled(x), compiled(-x)
    paddle: |-
      def step(t):
          if t.sum() > 0:
              return t.sin()
          return t.cos()

      compiled = paddle.jit.to_static(step, backend=None)
      result = compiled(x), compiled(-x)
alternatives:
  - api: paddle.jit.to_static
    note:
      zh: 对层调用时会就地修改该层；不需要加速时，也可以直接删去这次调用。
      en: Given a layer, it changes that layer in place. Where speed does not matter, the call can simply go.
