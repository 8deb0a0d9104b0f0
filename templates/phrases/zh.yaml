mark:
  clause: ，
  list: 、
  space: ""
  stop: 。
  colon: ：
  and: ，
  or: 或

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
  set-if-left-out: 省略时 Paddle 需设置为 `{value}`
  convert: Paddle 需传入 `{value}`
  moved: 参数位置不同，需按关键字传入
  position-differs: 在签名中的位置不同
  name-differs: 参数名不一致
  passed-on: 原样传入

summary:
  identical: 两者调用方式一致，把前缀 `torch` 改为 `paddle` 即可。
  call-differs: 两者参数一致，但 API 路径不同，调用方式不一致。
  other-api: 两者的 API 路径不同，调用方式不一致。
  other-name: 两者含义相同，但名称不同，调用方式不一致。
  same-name: 两者名称相同，但调用方式不一致。
  other-class: 两者的方法名和参数一致，只是所属的类不同。
  method-to-function: PyTorch 中是方法，Paddle 中是函数，调用方式不一致。
  attribute-to-call: PyTorch 中是属性，Paddle 中需要加括号调用，调用方式不一致。
  call-to-attribute: PyTorch 中需要加括号调用，Paddle 中是属性，调用方式不一致。
  renamed: 两者仅参数名不一致。
  renamed-and-more: 两者的参数名不一致。
  paddle-more: Paddle 相比 PyTorch 支持更多其他参数。
  default-differs: 两者 {names} 的参数默认值不一致。
  torch-more: PyTorch 相比 Paddle 支持更多其他参数。
  usage-differs: 两者 {names} 的参数用法不一致。
  type-differs: 两者 {names} 的参数类型不一致。
  return-differs: 两者的返回参数类型不一致。
  composite: Paddle 无此 API，需要组合实现。
  composite-with-target: Paddle 的写法不同，需要组合实现。
  identical-method: 两者写法相同，无需改动。
  moved: "{names} 的参数位置不同，需按关键字传入。"
  paired: "{torch}（Paddle 的 {paddle}）"

# The rest of a page in upstream's format. That fixes the headings and the two halves' comments.
markdown:
  headings:
    overloads: 该 API 有多个重载，分别如下。
    table: 参数映射
    notes: 备注
    examples: 转写示例
  torch-half: PyTorch 写法
  paddle-half: Paddle 写法
  torch-inputs: 以下输入由 PyTorch 生成，Paddle 一侧使用相同的数据
  same: 参数完全一致
  same-default: 两者的默认值等效
  keywords: Paddle 也接受 {names} 作为关键字，参数名无需改动。
  as-function: 方法要改写为函数调用：{torch} 写成 {paddle}。
  built-on: 转写时用到 {api}。
  recipe: 建议把 {torch} 写成 {paddle}。
  recipe-below: 建议把 {torch} 写成：
  everyday:
    result: 只改前缀时，常规调用的结果就不同，见上文的注意事项。
    gradient: 数值相同，但反向传播的行为不同，见上文的注意事项。
    failure: 只改前缀时，常规调用就可能失败，见上文的注意事项。
  watch-for: 转写时需注意：
  condition: "{lead}，{note}"
  where:
    device: 在 {name} 上
    mode: 在{name}模式下
    other: 对 {key} {name}
  modes:
    dynamic: 动态图
    static: 静态图
    pir: PIR
    compiled: 编译
    training: 训练
  remedy: 例如写成 {new}。
  remedy-for: 例如把 {old} 改为 {new}。
  remedy-below: 可以这样写：
  same-remedy: 解决办法同上。
  for-example: 例如：
  shims: 本页的代码用到以下定义：
  other-shims: 运行 {command} 可得到 {names} 的定义，粘贴到代码中即可。
  when:
    ordinary: 即使是普通的输入
    gradient: 求梯度时
    other: 遇到{inputs}时
  effect:
    silent: "{when}，两者的结果也可能不同，且不报错。转写后请核对数值。"
    crash: "{when}，Paddle 可能使进程崩溃，请避开这种调用。"
    error: "{when}，两者可能只有一方报错，请避开这种调用。"
    form: "{when}，结果的类型或形状可能不同，转写后请核对。"
  alternative: 也可以使用 {api}。{note}
  alternative-note: 也可以使用 {api}：{note}
  site: 解决办法、更多示例、边界情况和实测结果见[完整页面]({url})。

# The first table of upstream's index.
upstream-category:
  identical: 把前缀 `torch` 改为 `paddle` 即可，例外写在备注中。
  call-differs: 参数一致，但名称或调用方式不同。
  renamed: 只有参数的名称不同。
  paddle-more: Paddle 另有一些参数。
  default-differs: 有参数的默认值不同。
  torch-more: PyTorch 另有一些参数。
  usage-differs: 有参数的用法不同。
  type-differs: 有参数接受的类型不同。
  return-differs: 返回的结果不同。
  composite: 需要换一种写法，或组合几个 Paddle API。
  removable: 在 Paddle 中删去调用即可。
  alias: 是另一个 API 的别名，转写方式与之相同。
  missing: Paddle 暂无对应的功能。

# What to write. Those with a full stop are sentences, and the rest are clauses of one more.
instruction:
  prefix: 把前缀 `torch` 改为 `paddle`。
  method: 在 Paddle 中名称相同。
  use: 改用 `{api}`。
  attribute: 改用 `{api}`，它是属性，不加括号。
  call: 改用 `{api}`，需要加括号调用。
  recipe: 按所示写法改写。
  copy: 所示调用至多只需改前缀。传入其他实参时，见签名下方的 Paddle 写法。
  copy-method: 所示调用无需改动。传入其他实参时，见签名下方的 Paddle 写法。
  by-value: 写法取决于实参，请参照示例。
  example: 参照示例改写。
  overloads: 分别按所示写法改写。哪些参数需要留意，见下文的各个重载。
  rewrite-required: "{names} 需要转写"
  rewrite: 传入 {names} 时需要转写
  defaults: 留意 {names} 的默认值
  added: 另需传入 {names}
  renamed: 关键字 {names}
  new-name: "`{torch}` 改为 `{paddle}`"
  drop: "{names} 可直接删除"
  drop-with-care: 删除 {names} 之前请先看注意事项
  lacks: Paddle 没有 {names}
  by-keyword: 参数位置不同，请按关键字传参
  order: 两者签名中的参数顺序不同
  returns: 返回值不同

category:
  identical: API 完全一致
  call-differs: 仅 API 调用方式不一致
  renamed: 仅参数名不一致
  paddle-more: paddle 参数更多
  default-differs: 参数默认值不一致
  torch-more: torch 参数更多
  usage-differs: 输入参数用法不一致
  type-differs: 输入参数类型不一致
  return-differs: 返回参数类型不一致
  composite: 组合替代实现
  removable: 可删除
  alias: API 别名
  missing: 功能缺失

standing:
  alias: "`{api}` 的别名。"
  missing: Paddle 没有直接对应的 API。
  in-development: Paddle 的对应功能尚在开发中。
  removable: Paddle 不需要它，迁移时可以去掉。

# The answer to "can I use the Paddle call that is shown, and what must I watch?".
label:
  agrees: 实测一致
  raises: 部分情形报错
  cases: 部分情形有差异
  differs: 常规用法有差异
  unverified: 未验证

label-meaning:
  agrees: 给出的 Paddle 写法在每次比较中都与 PyTorch 一致。
  raises: 测到的差异只有一种：某些情形下有一边会报错。
  cases: 遇到某些参数、数据或后续用法时，结果可能不同且不报错，或者 Paddle 会崩溃。
  differs: 即使是最简单的调用和普通的输入，结果也可能不同，或者调用失败。
  unverified: 没有运行过，或比较得太少，不足以下结论。

# Why one API has its label.
finding:
  agrees: 所示的 Paddle 写法在每次比较中都与 PyTorch 一致。
  lacking: 在 CPU 上，Paddle 不支持 {dtypes}。
  raises: 测到的差异都是一边报错，见下列情形。
  cases:
    silent: 在下列某些情形中，Paddle 会得到不同的值，且不报错。
    crash: 在下列某种情形中，Paddle 会使进程崩溃或卡住。
    form: 在下列某些情形中，Paddle 得到的 dtype 或形状不同。
    not-run: 下面记有一项差异，但没有实测过。
    unexplained: 测到了原因不明的差异，其他调用也可能受影响。
  rest: 除这些情形外，常规调用的结果一致。
  differs:
    silent: 即使按所示写法，也可能得到不同的值，且不报错。
    crash: 即使按所示写法，也可能使进程崩溃。
    form: 即使按所示写法，得到的 dtype 或形状也可能不同。
    error: 即使按所示写法，也可能只有一边报错。
  scope: 实测条件：{scope}。
  trap: 换一种写法则可能出错，见下文。

# A difference that no caveat describes.
measured:
  silent: 遇到{inputs}时，有调用得到不同的值，且不报错。
  crash: 遇到{inputs}时，有调用使进程崩溃或卡住。
  form: 遇到{inputs}时，有调用得到的 dtype 或形状不同。
  error: 遇到{inputs}时，有调用只在一边报错。

reason:
  never-run: 这条映射还没有实际运行过。
  stale: 上次运行之后，记录或框架版本有了变化，旧结果不再算数。
  not-installed: 验证环境中没有安装所需的库，因此没有运行。
  needs-gpu: 需要 GPU 等加速设备，因此没有运行。
  needs-network: 需要联网，因此没有运行。
  needs-processes: 需要多个进程，因此没有运行。
  skipped: 记录注明了不作运行。
  no-call: 没能构造出两边可以比较的调用。
  example-fails: 有示例运行失败，因此不能算作已验证。
  no-mapping: 没有可供比较的 Paddle 写法。
  removed: 这个版本的 torch 已移除该 API，因此只运行了 Paddle 的写法。
  examples-only: 示例已运行且两边一致，但没有比较其他调用。
  partial: 比较过的调用结果一致，但还有参数或梯度没有试过。
  older: 只有旧版 mapdoc 比较过，可用 `mapdoc verify` 重新运行。

# The same reasons, short enough for an index.
why:
  never-run: 尚未运行
  stale: 结果已过期
  not-installed: 未安装该库
  needs-gpu: 需要加速设备
  needs-network: 需要联网
  needs-processes: 需要多进程
  skipped: 记录注明不运行
  no-call: 无可比较的调用
  example-fails: 示例运行失败
  no-mapping: 没有映射
  removed: torch 已移除
  examples-only: 只有示例
  partial: 未全部试过
  older: 旧版的结果

evidence:
  ran: 在 {device} 上用 torch {torch} 和 Paddle {paddle} 运行。
  calls: 共比较 {count} 次调用。
  inherited: 这些差异是在 {names} 上测得的，本写法用到了它对应的 Paddle API。
  examples-only: 只比较了示例。
  untried: 没有试过的参数：{names}。
  no-gradients: 没有比较梯度。
  caveat-not-run: 有注意事项没有实际运行。
  older: 这些结果来自旧版探测。
  arguments: 传入这些实参时
  cpu-only: GPU 上的行为没有测过。

difference:
  value: 数值不同
  dtype: dtype 不同
  shape: 形状不同
  error: 一边报错
  crash: 一边崩溃或卡住

inputs:
  ordinary: 普通输入
  negative: 负数
  integer: 整数
  boolean: 布尔值
  complex: 复数
  mixed: 混合类型
  empty: 空 Tensor
  0-d: 零维 Tensor
  tied: 并列值
  boundary: 边界值
  large: 极大值
  nan: NaN
  infinite: 无穷大
  unbatched: 不带批次维度的输入
  half: 半精度
  gradient: 梯度
  double: 双精度
  batched: 额外的批次维度
  view: 其他 Tensor 的视图
  ignored: 被忽略的标签
  pil: PIL 图像
  image-tensor: 张量形式的图像
  not-rgb: 非三通道的图像
  fresh-weights: 未加载权重
  long: 元素极多的输入
  numpy-scalar: NumPy 标量作实参
  reused: 随后再次读取实参
  hashed: 用作字典的键或集合的元素
  type-tested: 随后判断其类型
  iterated: 随后对其迭代
  used-as-index: 随后用作索引
  member-read: 随后使用其属性或方法
  changed-in-place: 随后原地修改
  entered-twice: 同一对象再次用于 `with`
  given-data: 随后给 `.data` 赋值
  saved-or-loaded: 保存或加载其状态
  parameters-listed: 列出其参数
  moved: 随后转换设备或 dtype
  called-with-options: 调用该对象时另传参数
  seeded: 固定随机种子
  later-use: 对结果的某些后续用法

condition:
  if: 当 {value} 时
  inputs: 涉及{value}
  namesake: 误写成 {value} 时
  equals: "{name} 为 {value} 时"
  passed: 传入 {value} 时
  not-passed: 省略 {value} 时
  by-keyword: 按关键字传入 {value} 时
  not-by-keyword: 未按关键字传入 {value} 时
  spread: 把 {value} 拆成多个实参传入时
  not-spread: 未把 {value} 拆成多个实参传入时
  not-called: 只写名称而不调用时

# A caveat's `when`, as key-value.
where:
  device-cpu: 在 CPU 上
  device-gpu: 在 GPU 上
  mode-compiled: 在编译后的代码中
  mode-training: 在训练时
  mode-static: 在静态图模式下
  mode-dynamic: 在动态图模式下
  mode-pir: 在 PIR 模式下
  torch-absent: torch 已移除该 API

effect:
  silent: 数值不同，不报错
  crash: 崩溃或卡住
  error: 报错
  form: 类型或形状不同
  not-run: 未实测
  unsupported: 无法转写
  prefix: 不能只改前缀
  same-name: 不能沿用原名
  namesake: 易错写法
  mended: 不要照搬 torch 的写法
  converted: 这种情形需要改写

call:
  "yes": 适用
  maybe: 可能适用
  heading: 这次调用涉及的注意事项
  avoids: "这样写是为了避开：{note}"
  offer: "此时请写："
  page: "参数、示例和实测结果：mapdoc show {api}"
  repeated: "{api}：`{name}` 的实参会被多次求值，请先赋给一个变量。"
  dropped: "{api}：`{name}` 的实参已被删去，不再求值。"
  guess: "`{name}` 被当作 {api} 转写；如果它不是 torch 的对象，请保持原样。"

run:
  agrees: 已运行，两边一致
  differs: 已运行，两边不一致
  fails: 运行失败
  reproduced: 已运行，差异可复现
  skipped: 未运行

shown:
  value: 已运行，数值不同且不报错
  dtype: 已运行，dtype 不同
  shape: 已运行，形状不同
  error: 已运行，一边报错
  crash: 已运行，一边崩溃或卡住

legend:
  same: 一致
  renamed: 名称不同
  differs: 默认值、位置或用法不同
  missing: Paddle 没有
  extra: Paddle 独有

page:
  overload: 重载 {number}
  receiver: 调用该方法的对象作为 `{name}` 传入。
  manual: 官方文档
  no-target: 没有对应的单个 API，写法见转写示例。
  parameters: 参数映射
  verdict: 结论与说明
  same: 一致。
  same-name: 名称相同。
  exceptions: 例外见注意事项。
  as-written: "{category}（仅指写法）"
  same-default: 默认值写法不同，但效果相同。
  default: 默认
  absent: 无
  returns: 返回值
  examples: 转写示例
  result: 结果
  caveats: 注意事项
  recipe: Paddle 写法
  remedy: 解决办法
  remedy-example: 示例的正确写法
  mended: 这里给出的 Paddle 写法已经避开了这个问题。
  mended-example: 下面的示例是照搬或直接改写 torch 调用的后果。
  shims: 辅助代码
  shims-lead: 本页的 Paddle 代码用到以下定义，各粘贴到项目中一次即可。
  needs: 需要辅助代码
  copied-along: 用到 {names}，复制时会一并带上
  condition: 提示条件
  evidence: 实测结果
  more: 详情
  markdown: Markdown 页面
  permalink: 永久链接
  dtypes: 支持的 dtype
  dtypes-lead: 测量时把输入转成各个 dtype；如有权重，也一并转换。
  accepted: 支持
  rejected: 不支持
  alternatives: 其他可用的 Paddle API
  aliases: 别名
  related: 相关 API
  guides: 指南：
  source: 本页的数据来源：
  untranslated: 仅有中文
  setup: 输入（只能用 torch 生成，Paddle 一侧使用等值的 Tensor）
  pitfalls: 需要留意
  more-pitfalls: 另有 {count} 项
  remedy-below: 见下文的注意事项
  see-real: 查看参数和示例

site:
  title: PyTorch → Paddle API 映射
  made-with: 由 mapdoc 生成
  download: 下载数据：

llms:
  summary: 每个 PyTorch API 在 Paddle 中用什么代替，两者有何差异。各条目依次给出 Paddle API、映射分类和下列结论之一。
  data: 数据
  json: 每个 API 一个对象，包含转写后的调用、参数、注意事项和示例。

frame:
  skip: 跳到正文
  scheme: 切换深色或浅色
  sections: 栏目
  trail: 当前位置
  chapters: 手册目录
  copy_code: 复制
  copied: 已复制
  copy_script: 复制完整脚本
  copy_call: 复制调用
  contents: 本页内容
  heading_link: 指向此标题的链接
  other_language: 手册的这一页只有英文版。

nav:
  all: 全部 API
  categories: 分类
  paddle: 从 Paddle 反查
  differences: 数值差异
  coverage: 覆盖情况
  manual: 手册

title:
  categories: 按映射分类浏览
  paddle: 从 Paddle 反查 PyTorch
  differences: 看似相同，结果却不同
  coverage: 各命名空间的覆盖情况

search:
  guess: 没有完全符合的记录，但 Paddle 未必没有。以下是猜测。
  mark: 猜测
  elsewhere: 暂无记录 · 到 Paddle 文档中搜索
  unrecorded: "[name] 确实存在，但还没有记录。Paddle 可能也有它，请到 Paddle 文档中查找同名接口。"
  member: "[name] 没有单独的记录，已知的情况见 [api] 的页面。"
  reason: "[name] 未收入目录。[reason]"
  paddle: "[name] 请参见 [api]，它转写为 [target]。"
  error: 仅凭这条报错无法确定是哪个 API，以下是猜测。请粘贴完整的调用栈，或出错的那一行代码。
  failed: 搜索索引加载失败。请刷新页面，或浏览全部 API 列表。
  label: 搜索 API
  placeholder: 搜索名称、代码、报错或关键词
  nothing: 没有找到记录，但 Paddle 未必没有。试试只输入名称的最后一段，或描述它的用途。

home:
  intro: 从一行 PyTorch 代码查到对应的 Paddle 写法，以及两者哪里不一样。每一页都注明是否经过实际运行。
  versions: 适用于 torch {torch} 和 Paddle {paddle}。
  hint: 可以输入名称（如 `F.relu`）、一行代码、报错信息、Paddle API，或描述用途的关键词。
  records: 个 API 已有记录
  records-more: 按命名空间、分类和结论筛选。
  lookalikes: 个可能悄悄给出不同的结果
  lookalikes-more: 不报错，结果却不一样。迁移前先看这里。
  start: 迁移从哪里开始
  scan: 先看自己的代码会遇到什么。这条命令列出每个需要改写的调用及其 Paddle 写法，以及涉及的已知差异。
  scan-command: mapdoc scan src
  scanning: 扫描你的代码
  trace: 把 torch 程序运行一遍，找出在真实数据上确有差异的行。
  trace-command: mapdoc trace train.py
  tracing: 跟踪程序
  port: 改写调用，让两边加载相同的权重，再比较损失。
  porting: 迁移训练脚本
  look-up: 遇到具体的调用，随时在上方搜索：从它的页面复制 Paddle 写法，并看看需要留意什么。
  labels: 各个结论的含义
  labels-lead: 结论针对的是 API 页面给出的 Paddle 写法，它未必只是换了前缀的 torch 调用。两个框架都在 CPU 上用相同的输入运行。
  all-coverage: 查看全部命名空间

intro:
  all: 结论只针对各 API 页面注明的版本和设备。
  categories: 分类由参数表推导得出。同时符合多个分类时，取排在后面的那个。
  paddle: 每个 Paddle API，以及映射到它的 PyTorch API。
  differences: 用到下列 API 时，迁移后的代码可能不报错，结果却不同。完整的示例、其余差异以及运行所用的版本和设备见它的页面。
  not-all-run: 另有 {count} 个 API 未经验证，没有列在这里不代表两边一致。
  coverage: 统计范围是已有的记录，加上 torch 的公开 API。“尚未映射”只表示还没有人研究过，并不是说 Paddle 缺少该功能。
  coverage-of-records: 统计范围是已有的记录。没有记录的 API 只是还没有人研究过，并不是说 Paddle 缺少该功能。

lookalikes:
  copied: 照搬 torch 的写法时
  plain: 即使按页面给出的写法
  ordinary: 特定参数或用法下
  special: 仅特殊输入下

lookalikes-lead:
  copied: 照搬调用或只改前缀会得到错误的结果，且不报错。正确的写法见各自的页面。
  plain: 最简单的调用在普通输入下就会得到不同的值。下面逐条说明，解决办法见各自的页面。
  ordinary: 某个参数、某种 dtype、某种后续用法，或某种看似正确的改写，会得到不同的值。下面逐条说明。
  special: 数据中可能出现 NaN、无穷大、并列值或极大值等情况时，才需要留意。

coverage:
  namespace: 命名空间
  shares: 构成
  mapped: 已映射
  missing: Paddle 没有
  left-out: 内部接口，不计入统计
  left-out-heading: 不计入统计（{count}）
  unmapped: 尚未映射
  unmapped-heading: 尚未映射（{count}）
  removable: 可删除
  total: 合计
  advice: 这个名称还没有映射记录，Paddle 很可能有对应功能。可以试试 `paddle` 下的同名 API，或在本站按用途搜索；`mapdoc new 名称` 可以起草一条记录。

index:
  api: PyTorch
  category: 分类
  label: 结论
  wrong-namesake: 不要用同名的
  unsupported: 暂无转写方式：
  alternatives: 可考虑：
  alternative: 备选写法

filter:
  label: 筛选本页
  namespace: 命名空间
  category: 分类
  since: 最低 Paddle 版本
  unsupported: 有参数无法转写
  nothing: 本页没有符合条件的 API。
  no-all-clear: 本页没有符合条件的 API。这不代表两边一致：它可能有别的差异，也可能未经验证。
  everywhere: 在全部 API 中查找

meaning:
  call-differs: 参数相同，但 API 的名称或调用写法不同。
  renamed: 参数一一对应，只是名称不同。
  paddle-more: Paddle 另有一些参数，通常保持默认即可。
  default-differs: 省略参数时，两边取的值不同。
  torch-more: 有些参数 Paddle 没有，需要删除或转写。
  usage-differs: 对应参数的含义或写法不同。
  type-differs: 对应参数接受的类型不同。
  return-differs: 两边返回的内容不同。
  composite: 需要用几个 Paddle 调用组合出来。
  removable: 迁移时删去该调用即可。
  alias: 另一个 API 的别名，映射与之相同。
  missing: 已确认 Paddle 没有对应功能，或仍在开发中。
  identical: 把前缀 `torch` 改为 `paddle` 即可，方法则无需改动。

scan:
  title: 迁移报告
  summary: 读取了 {files} 个文件，其中 {uses} 处用到 torch：{prefix_only} 处至多只需更换前缀，{guesses} 处的类型是推测的。
  unread: 另有 {count} 个文件未能读取，或只读取了一部分。
  verdict:
    grave: 存在静默错误或崩溃。
    unread: 扫描不完整，不能排除静默错误或崩溃。
    none: 按报告改写之后，没有已知必然发生的静默错误或崩溃。
  heading:
    grave: 静默错误与崩溃
    certain: 其他必然遇到的差异
    by-hand: 需要手工改写的调用
    absent: 没有对应功能
    rewrites: 需要改写的调用
    possible: 取决于数据，需要核对
    quiet: 文件中没有迹象的注意事项
    files: 按文件查看
    shims: 辅助代码
    unchecked: 未能读取或未验证
  effect:
    silent: 静默出错
    crash: 崩溃
    error: 报错
    form: 类型或形状
    not-run: 未运行
  more: ……还有 {count} 项
  entries: 共 {count} 项
  no-record: 还没有它的映射记录。
  unverified: '[{label}] {meaning}这些 API 是：'
  lacking-dtype: 在 CPU 上，Paddle 的这个 API 遇到 `{dtype}` 会报错。请换一种数据类型计算，再转换回来。
  guess: （若它是 torch 的对象）
  repeated: （`{name}` 会被多次求值）
  dropped: （略去了 `{name}`）
  unconverted: （其中疑似 `{name}` 的用法尚未转写）
  left-out: 另有 {count} 条警告在文件中没有迹象，已略去。`mapdoc trace` 能用程序的真实数据检验，`--all` 可列出全部。
  folder: 路径均相对于：
  contents: 目录
  part: 部分
  groups: 原因或 API 数
  places: 位置数
  show-places: 共 {count} 处
  show-code: 粘贴到用到它的文件开头
  avoids-grave: 可避开静默错误或崩溃
  file-grave: 静默错误与崩溃 {count} 处
  maybe: 需核对：{label}
  hints: 示例与补救办法
  remedy-lead: 补救办法，以示例说明：
  # These take the place of `by-hand`, whose wording points to the examples on a page.
  by-hand:
    no-recipe: 这种用法无法直接替换，需要手工改写。
    returns: Paddle 的返回值不同，用到返回值的代码也要改。
    rewrite: '`{name}` 需要手工改写。'
  guessed-class: 这个名字来自 `import *`。如果它是 `{name}`，请直接从 torch 导入，然后重新扫描。

trace:
  title: 跟踪报告
  summary: 共见到 {calls} 次调用；在 CPU 上用两个框架比较了其中 {replayed} 种，位于 {places} 处。
  verdict:
    differs: '{count} 处有差异，其中 {grave} 处是静默错误或崩溃。'
    none: 在 CPU 上比较的这 {count} 种调用没有差异。
    nothing: 没有比较任何调用，因此无法对这个程序下结论。
  not-replayed: 有 {count} 处的调用未能重放。
  version: 本次运行的 {library} 是 {found}，而映射库实测所用的是 {expected}。
  release: 这些调用在 Paddle {found} 上重放，写法与 `mapdoc scan --paddle` 针对 {release} 给出的相同。注意事项描述的是映射库采用的版本，所以新发现的差异可能只出现在你的版本上。
  ending:
    failed: 程序以退出码 {status} 失败，之后的代码没有运行。
    signal: 程序被信号 {status} 终止，之后的代码没有运行。
    interrupted: 程序被中断，之后的代码没有运行。
    time-limit: 程序到达时限后被停止，之后的代码没有运行。
  heading:
    new: 新发现的差异
    unseen: 未见到或未重放
  unexplained: 映射库中没有哪条注意事项能解释这个差异。
  differs: 不同之处：{parts}。
  part:
    result: 返回值
    gradient: '{name} 的梯度'
    argument: 调用之后的实参 {name}
    buffer: 缓冲区 {name} 的变化量
    update: 参数的更新量
    base: 另一个变量所见的张量
    shared: 原地填充其中一个张量之后，另一个张量的值
    backward: 反向传播
  used-at: 它在 {place} 被使用。
  read-at: 另一个变量在 {place} 被读取。
  no-fix: 没有哪种改法在记录的数据上结果一致。
  fixed: 这样写在记录的数据上结果一致：
  fixed-like: 这样写在记录的数据上结果一致，请先把你自己的实参各自存入变量，再代入：
  script: 下面的脚本用虚构的数据重现 {place} 的差异：
  no-script: 虚构的数据未能重现 {place} 的差异，因此没有脚本。
  skipped:
    no-record: API 还没有映射记录：
    no-conversion: 映射记录给不出对应的 Paddle 调用：
    needs-paddle: 在你的 Paddle 上没有已知可用的自动转写，需要所列的版本：
    side-effects: 重放会产生副作用：
    argument: 有实参无法记录，例如函数、稀疏张量或 meta 张量：
    too-large: 实参太大，无法记录：
    no-room: 记录的数据量已达上限：
    torch-rejects: 脱离程序后 torch 拒绝这个调用，例如因为没有 autocast 或批大小被缩减：
    not-compared: 返回值中没有可比较的内容：
    unknown-layer: 没有见到这个对象的构造过程：
    stopped: 重放被中断：
    failed: mapdoc 自身出错：
  remark:
    gpu: GPU 张量已复制到 CPU。mapdoc 的这一功能未经测试。
    autocast: autocast 之下的调用在重放时没有启用 autocast。
    compile: '`torch.compile` 已关闭，程序以动态图方式运行。'
    shapes: 有些行遇到的形状超过八种。此后的调用只有属于新的一种时才会比较。
    processes: 程序启动了其他进程，其中的调用未能见到。若是 DataLoader 的工作进程，设 `num_workers=0` 即可见到。
    tracer-replaced: 调试器或覆盖率工具接管了跟踪，此后的网络层未能见到。
    no-torch: 没有见到任何 torch 调用。
  cut-down: 有 {count} 种调用是缩减批大小后重放的。
  never-seen: 跟踪始终见不到：没有运行的代码、其他线程和进程、钩子和自定义反向传播、学习率调度器、`torch.Tensor(…)`、与 NumPy 共用的内存、属性的读取，以及初始权重和随机种子；这些请用 `mapdoc scan` 查看。

release:
  since: '{release} 起可用'
  works: 实测可用：{releases}。
  fails: 不可用：{releases}。
  unknown: 未实测：{releases}。
  newer: 更新的版本未实测。
  keywords: '在 {releases} 上不能用这些关键字：{names}。'
  renamed: '`{keyword}`（请写 `{native}=`）'
  needs: '{call} 需要 Paddle {release} 及以上版本（实测 {tried}）。'
  write: 在 {releases} 上请写 {code}。
  look-up: '{releases} 上的写法见 {code}。'
  untried: 这次调用未在 Paddle {release} 上实测。
  chosen: 转写出的调用针对 Paddle {release}；标签、说明、注意事项、参数表和示例仍以本目录采用的版本为准。只在 CPU 上实测过，未比较梯度；3.2 之前，GPU 要写作 `gpu`，而不是 `cuda`。

by-hand:
  needs-paddle: 需要 Paddle {name}；在你的版本上没有已知可用的自动转写。
  newer-paddle: 在这个比本目录更新的版本上不可用。
  missing: Paddle 没有对应的功能。
  removable: Paddle 不需要这个调用，删去即可。
  no-record: '`{name}` 还没有映射记录。'
  no-recipe: 无法用一个表达式完成转换，请参照示例改写。
  returns: Paddle 的返回值不同，请参照示例改写。
  mismatch: 这个调用不符合记录中的任何一个签名。
  overload: 从实参看不出是哪个重载，而各重载的转换方式不同。
  unpacked: 用 `*` 或 `**` 展开的实参可能需要改写。
  unsupported: Paddle 没有与 `{name}` 对应的功能。
  rewrite: '`{name}` 需要手工改写，请参照示例。'
  value: 记录中的转换式不适用于这些实参取值。
  paddle-needs: Paddle 必须传入 `{name}`，而这个调用无法确定它的值。
  too-long: 转换式会多次用到 `{name}`，请先把它存入变量。
  inner: 其中用到的 `{name}` 需要手工改写。
  handed-on: 它对应 `{name}`，但参数也要随之改写。请转换每一处最终调用它的地方，包括经由 `partial` 或 `super()` 的调用。
  not-a-type: 这样把 `{name}` 用作类型会报错。
  assigned: 这里在给它赋值，而 Paddle 的对应写法只能读取。
  guess: 看不出这里是不是 `{name}`。如果是，请给对象加上类型注解后重新扫描。
  several: 这里可能是 `{name}`，也可能是别的对象，没有一种改法对它们都适用。
  too-large: 表达式过大或过于复杂，无法整体写出，请先把其中一部分存入变量。
  shadowed: 转写要用到 `{name}`，而这个名字在此处另有所指。请先改名，再重新扫描。
  needs-import: 转写需要 `{name}`。请先加上，再重新扫描。
