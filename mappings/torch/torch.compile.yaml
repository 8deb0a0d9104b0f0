api: torch.compile
description:
  zh: 把模型或函数捕获成计算图并编译，以加快执行。
  en: Captures a model or function as a graph and compiles it to run faster.
signature: (model=None, *, fullgraph=False, dynamic=None, backend=None, mode=None, options=None, name=None, disable=False, recompile_limit=None, isolate_recompiles=False, dynamic_shapes=None)
headline: [model]
paddle:
  api: paddle.jit.to_static
  signature: (function=None, input_spec=None, build_strategy=None, backend='CINN', **kwargs)
recipe: model if disable else paddle.jit.to_static(model, full_graph=fullgraph, backend=None if backend == 'eager' else 'CINN')
params:
  - torch: model
    paddle: function
    note:
      zh: 要编译的函数或模型。
      en: The function or model to compile.
  - torch: fullgraph
    action: rewrite
    note:
      zh: 是否要求整个函数成为一张计算图；Paddle 通过 `**kwargs` 中的 `full_graph` 接收。
      en: Whether the whole function must be one graph; Paddle takes it as `full_graph`, among `**kwargs`.
  - torch: dynamic
    action: drop
    note:
      zh: 是否按可变的形状编译。
      en: Whether to compile for shapes that vary.
  - torch: backend
    paddle: backend
    differs: usage
    same_default: true
    note:
      zh: 使用哪个编译器，PyTorch 默认用 Inductor，Paddle 默认用 CINN；只捕获计算图的 `'eager'` 在 Paddle 中写成 `None`。
      en: The compiler, by default Inductor in PyTorch and CINN in Paddle; `'eager'`, which only captures the graph, is `None` in Paddle.
  - torch: mode
    action: drop
    note:
      zh: 编译器的预设，在编译时间与运行速度之间取舍。
      en: A preset that trades compile time for speed.
  - torch: options
    action: drop
    note:
      zh: 传给编译器的选项。
      en: Options for the compiler.
  - torch: name
    action: drop
    note:
      zh: 这段被编译的代码在日志中的名称。
      en: A name for the compiled code in logs.
  - torch: disable
    action: rewrite
    note:
      zh: 是否跳过编译。
      en: Whether to skip compiling.
  - torch: recompile_limit
    action: drop
    note:
      zh: 最多重新编译多少次。
      en: How often the code may be compiled again.
  - torch: isolate_recompiles
    action: drop
    note:
      zh: 是否单独统计这次调用的重新编译次数。
      en: Whether this call counts its recompilations apart from others.
  - torch: dynamic_shapes
    action: drop
    note:
      zh: 哪些维度的长度可以变化。
      en: Which dimensions may vary in length.
  - paddle: input_spec
    note:
      zh: 各个输入的形状和类型，默认从第一次调用推断。
      en: The shape and dtype of each input, by default inferred from the first call.
  - paddle: build_strategy
    note:
      zh: 计算图的优化选项。
      en: Options for optimising the graph.
prose:
  zh: Paddle 会就地修改传入的层。不需要加速时，也可以直接删去这次调用。
  en: Paddle changes the layer that it is given in place. Where speed does not matter, the call can simply be dropped.
examples:
  - for: [backend]
    setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: |-
      def step(t):
          return t.sin()

      result = torch.compile(step, backend='eager')(x)
    paddle: |-
      def step(t):
          return t.sin()

      result = paddle.jit.to_static(step, backend=None)(x)
  - for: [backend]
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
    title:
      zh: 带有分支的函数
      en: A function with a branch
  - for: [fullgraph]
    note:
      zh: '`full_graph=True` 时 Paddle 要读取函数的源码，所以函数必须写在文件里。'
      en: With `full_graph=True` Paddle reads the function’s source, so it must be in a file.
    setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: |-
      def double(t):
          return t * 2

      result = torch.compile(double, fullgraph=False, backend='eager')(x)
    paddle: |-
      def double(t):
          return t * 2

      result = paddle.jit.to_static(double, full_graph=False, backend=None)(x)
  - for: [disable]
    setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: |-
      def double(t):
          return t * 2

      result = torch.compile(double, disable=True)(x)
    paddle: |-
      def double(t):
          return t * 2

      result = double(x)
caveats:
  - note:
      zh: 被编译的函数或模型里用到 `x.size(0)`、`x.size()` 或 `x.view(…)` 时，`paddle.jit.to_static` 会在第一次调用时报错，尽管它们在动态图下可用。改用 `x.shape` 和 `x.reshape(…)`。
      en: When the compiled function or model uses `x.size(0)`, `x.size()` or `x.view(…)`, `paddle.jit.to_static` raises on the first call, though they work eagerly. Use `x.shape` and `x.reshape(…)`.
    if: model is not None and not disable
    inputs: [later-use]
    signs: [size, view]
    example:
      setup: x = torch.arange(12.0).reshape(2, 3, 2)
      torch: |-
        def flatten(t):
            return t.view(t.size(0), -1)

        result = torch.compile(flatten, backend='eager')(x)
      paddle: |-
        def flatten(t):
            return t.view(t.size(0), -1)

        result = paddle.jit.to_static(flatten, full_graph=False)(x)
    remedy: |-
      def flatten(t):
          return t.reshape(t.shape[0], -1)

      result = paddle.jit.to_static(flatten, full_graph=False)(x)
