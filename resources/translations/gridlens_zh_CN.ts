<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>Test &amp;card</source>
        <translation>测试卡(&amp;C)</translation>
    </message>
    <message>
        <source>Test card, &amp;42 megapixels</source>
        <translation>测试卡，4200 万像素(&amp;4)</translation>
    </message>
    <message>
        <source>&amp;Noise</source>
        <translation>噪声(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Ultrasound scan lines</source>
        <translation>超声扫描线(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Save result…</source>
        <translation>保存结果(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>步骤(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Copy result</source>
        <translation>复制结果(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste image</source>
        <translation>粘贴图像(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Result</source>
        <translation>结果(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Side by side</source>
        <translation>并排(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Wipe</source>
        <translation>卷帘(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Difference</source>
        <translation>差异(&amp;D)</translation>
    </message>
    <message>
        <source>Work-group &amp;grid</source>
        <translation>工作组网格(&amp;G)</translation>
    </message>
    <message>
        <source>Step throug&amp;h the groups</source>
        <translation>逐组演示(&amp;H)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;desktop</source>
        <translation>跟随桌面(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>深色(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / &amp;Language</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>放映(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Run again</source>
        <translation>重新运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find fastest</source>
        <translation>寻找最快配置(&amp;F)</translation>
    </message>
    <message>
        <source>F&amp;orget the fastest</source>
        <translation>清除最快配置(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation>图表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Gridlens</source>
        <translation>关于 Gridlens(&amp;A)</translation>
    </message>
    <message>
        <source>Meta&amp;data to save</source>
        <translation>要保存的元数据(&amp;D)</translation>
    </message>
    <message>
        <source>All but the &amp;location</source>
        <translation>除位置外全部(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>全部(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>无(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous image of the folder</source>
        <translation>文件夹中的上一张图像(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next image of the folder</source>
        <translation>文件夹中的下一张图像(&amp;N)</translation>
    </message>
    <message>
        <source>Filt&amp;er</source>
        <translation>滤镜(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <comment>workspace</comment>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>代码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Mouse and &amp;keys</source>
        <translation>鼠标和按键(&amp;K)</translation>
    </message>
    <message>
        <source>Trace the middle pi&amp;xel</source>
        <translation>追踪中央像素(&amp;X)</translation>
    </message>
    <message>
        <source>Hi&amp;stogram</source>
        <translation>直方图(&amp;S)</translation>
    </message>
    <message>
        <source>Another com&amp;puter…</source>
        <translation>另一台计算机(&amp;P)…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
</context>
<context>
    <name>ChartActions</name>
    <message>
        <source>All &amp;kernels</source>
        <translation>所有内核(&amp;K)</translation>
    </message>
    <message>
        <source>All kernels</source>
        <translation>所有内核</translation>
    </message>
    <message>
        <source>Measure every kernel of this operation, in turns</source>
        <translation>轮流测量此操作的每个内核</translation>
    </message>
    <message>
        <source>All &amp;transfer modes</source>
        <translation>所有传输模式(&amp;T)</translation>
    </message>
    <message>
        <source>All transfer modes</source>
        <translation>所有传输模式</translation>
    </message>
    <message>
        <source>Measure the round trip in each mode</source>
        <translation>测量每种模式下的往返时间</translation>
    </message>
    <message>
        <source>All &amp;devices</source>
        <translation>所有设备(&amp;D)</translation>
    </message>
    <message>
        <source>All devices</source>
        <translation>所有设备</translation>
    </message>
    <message>
        <source>Measure these settings on every device, and plain C++ on the host</source>
        <translation>在每个设备上测量这些设置，并在主机上测量纯 C++</translation>
    </message>
    <message>
        <source>Sweep the &amp;work-group sizes</source>
        <translation>扫描工作组大小(&amp;W)</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Measure this kernel in every work-group size</source>
        <translation>在每种工作组大小下测量此内核</translation>
    </message>
    <message>
        <source>&amp;Image sizes</source>
        <translation>各种图像大小(&amp;I)</translation>
    </message>
    <message>
        <source>Measure sizes</source>
        <translation>测量各种大小</translation>
    </message>
    <message>
        <source>Measure these settings on images from tiny to large</source>
        <translation>在从极小到很大的图像上测量这些设置</translation>
    </message>
    <message>
        <source>A whole ro&amp;und trip</source>
        <translation>一次完整往返(&amp;U)</translation>
    </message>
    <message>
        <source>Record a round trip</source>
        <translation>记录一次往返</translation>
    </message>
    <message>
        <source>Measure these settings with the upload, even if the device holds the image</source>
        <translation>连同上传一起测量这些设置，即使设备上已有该图像</translation>
    </message>
    <message>
        <source>The device&apos;s &amp;speeds</source>
        <translation>设备的速度(&amp;S)</translation>
    </message>
    <message>
        <source>Measure speeds</source>
        <translation>测量速度</translation>
    </message>
    <message>
        <source>Measure a copy, an upload, a download and an empty launch</source>
        <translation>测量一次复制、一次上传、一次下载和一次空启动</translation>
    </message>
    <message>
        <source>Cold c&amp;ache</source>
        <translation>冷缓存(&amp;A)</translation>
    </message>
    <message>
        <source>Cold cache</source>
        <translation>冷缓存</translation>
    </message>
    <message>
        <source>Push the image out of the device&apos;s caches before each timed run</source>
        <translation>每次计时运行前，先把图像挤出设备的缓存</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>对比(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Work-group sweep</source>
        <translation>工作组扫描(&amp;W)</translation>
    </message>
    <message>
        <source>Work-group sweep</source>
        <translation>工作组扫描</translation>
    </message>
    <message>
        <source>&amp;Image size</source>
        <translation>图像大小(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间线(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Samples</source>
        <translation>样本(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Memory access</source>
        <translation>内存访问(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Kernel source</source>
        <translation>内核源码(&amp;K)</translation>
    </message>
    <message>
        <source>Host c&amp;alls</source>
        <translation>主机调用(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Enlarge the chart</source>
        <translation>放大图表(&amp;E)</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>C&amp;lear the runs</source>
        <translation>清除运行记录(&amp;L)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Remove every run that is not pinned</source>
        <translation>移除所有未固定的运行记录</translation>
    </message>
    <message>
        <source>&amp;Open result files…</source>
        <translation>打开结果文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Show results recorded on an &amp;H100</source>
        <translation>显示在 H100 上记录的结果(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Remove results from files</source>
        <translation>移除来自文件的结果(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>Its data as &amp;CSV…</source>
        <translation>其数据，存为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>Its commands as a Perfetto &amp;trace…</source>
        <translation>其命令，存为 Perfetto 跟踪文件(&amp;T)…</translation>
    </message>
    <message>
        <source>All results as a &amp;result file…</source>
        <translation>所有结果，存为结果文件(&amp;R)…</translation>
    </message>
    <message>
        <source>Copy this c&amp;hart</source>
        <translation>复制此图表(&amp;H)</translation>
    </message>
    <message>
        <source>Copy as co&amp;mmand</source>
        <translation>复制为命令(&amp;M)</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Memory access</source>
        <translation>内存访问</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Kernel source</source>
        <translation>内核源码</translation>
    </message>
    <message>
        <source>Image in&amp;fo</source>
        <translation>图像信息(&amp;F)</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>信息</translation>
    </message>
    <message>
        <source>What the file says of the image</source>
        <translation>文件对图像的描述</translation>
    </message>
    <message>
        <source>Time against a &amp;value</source>
        <translation>时间随数值的变化(&amp;V)</translation>
    </message>
    <message>
        <source>Measure the curve</source>
        <translation>测量曲线</translation>
    </message>
    <message>
        <source>Measure this step with many values of one number, such as its radius</source>
        <translation>用某个数值（例如半径）的多个取值测量此步骤</translation>
    </message>
    <message>
        <source>C&amp;urve</source>
        <translation>曲线(&amp;U)</translation>
    </message>
    <message>
        <source>Give the chart the whole window</source>
        <translation>让图表占满窗口</translation>
    </message>
    <message>
        <source>This chart as a slide: PNG, SVG or &amp;PDF…</source>
        <translation>将此图表存为幻灯片：PNG、SVG 或 PDF(&amp;P)…</translation>
    </message>
    <message>
        <source>Fused a&amp;gainst unfused</source>
        <translation>融合与不融合对比(&amp;G)</translation>
    </message>
    <message>
        <source>Fused against unfused</source>
        <translation>融合与不融合对比</translation>
    </message>
    <message>
        <source>Measure the steps with and without fusion, in turns</source>
        <translation>轮流测量融合与不融合的各步骤</translation>
    </message>
</context>
<context>
    <name>CompareChart</name>
    <message>
        <source>upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>download, as shares of a bar</source>
        <translation>下载（按各自在条形中的占比）</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>波动范围</translation>
    </message>
    <message>
        <source>a plain copy: %1</source>
        <translation>单纯复制：%1</translation>
    </message>
    <message>
        <source>each device&apos;s plain copy</source>
        <translation>各设备的单纯复制</translation>
    </message>
    <message>
        <source>Each run adds a bar. Try another kernel or work-group size.</source>
        <translation>每次运行增加一个条形。试试别的内核或工作组大小。</translation>
    </message>
    <message>
        <source>Comparison of runs</source>
        <translation>运行对比</translation>
    </message>
</context>
<context>
    <name>CurveChart</name>
    <message>
        <source>No two runs differ in one value alone yet.</source>
        <translation>还没有仅一个数值不同的两次运行。</translation>
    </message>
    <message>
        <source>From %1 %2 to %3, the time goes from %4 to %5: %6.</source>
        <translation>%1 从 %2 到 %3，时间从 %4 变为 %5：%6。</translation>
    </message>
    <message>
        <source>Runs that differ in one value, such as a radius, make a curve here.</source>
        <translation>仅一个数值（例如半径）不同的多次运行会在这里连成曲线。</translation>
    </message>
    <message>
        <source>Time against a value</source>
        <translation>时间随数值的变化</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>en</source>
        <extracomment>The code of the translation&apos;s language, as exercise files name it</extracomment>
        <translation>zh</translation>
    </message>
</context>
<context>
    <name>ExerciseMenu</name>
    <message>
        <source>E&amp;xercises</source>
        <translation>练习(&amp;X)</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>all goals</source>
        <translation>全部目标</translation>
    </message>
    <message>
        <source>&amp;Open an exercise file…</source>
        <translation>打开练习文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open an exercise</source>
        <translation>打开练习</translation>
    </message>
    <message>
        <source>Exercises (*.json *.JSON)</source>
        <translation>练习 (*.json *.JSON)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Mark a folder…</source>
        <translation>批改文件夹(&amp;M)…</translation>
    </message>
</context>
<context>
    <name>FolderField</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Mouse and keys</source>
        <translation>鼠标与按键</translation>
    </message>
    <message>
        <source>About Gridlens</source>
        <translation>关于 Gridlens</translation>
    </message>
    <message>
        <source>&lt;b&gt;Gridlens %1&lt;/b&gt;&lt;p&gt;Filters images on an OpenCL device, and shows the picture and the device&apos;s time.&lt;p&gt;The Chinese translation was made by a language model, and no person has reviewed it.</source>
        <translation>&lt;b&gt;Gridlens %1&lt;/b&gt;&lt;p&gt;在 OpenCL 设备上对图像滤波，并显示图像和设备所用的时间。&lt;p&gt;中文翻译由语言模型完成，未经人工审校。</translation>
    </message>
    <message>
        <source>&lt;table cellpadding=3&gt;&lt;tr&gt;&lt;td&gt;&lt;b&gt;Zoom&lt;/b&gt;&lt;td&gt;the wheel, a double click, or + and −&lt;tr&gt;&lt;td&gt;&lt;b&gt;Pan&lt;/b&gt;&lt;td&gt;drag, or the arrow keys&lt;tr&gt;&lt;td&gt;&lt;b&gt;Move the wipe&lt;/b&gt;&lt;td&gt;drag its handle, or Shift with ← and →&lt;tr&gt;&lt;td&gt;&lt;b&gt;Choose a work-group&lt;/b&gt;&lt;td&gt;click it in the grid, or Ctrl with an arrow key&lt;tr&gt;&lt;td&gt;&lt;b&gt;Go to a setting&lt;/b&gt;&lt;td&gt;Alt with D, P, O, K, W or T; or Tab&lt;tr&gt;&lt;td&gt;&lt;b&gt;In the steps&lt;/b&gt;&lt;td&gt;drag to reorder; Space switches one off; or right-click&lt;tr&gt;&lt;td&gt;&lt;b&gt;Open&lt;/b&gt;&lt;td&gt;drop images, pipelines or result files on the window, or paste them&lt;tr&gt;&lt;td&gt;&lt;b&gt;Other images of the folder&lt;/b&gt;&lt;td&gt;Page Up and Page Down&lt;tr&gt;&lt;td&gt;&lt;b&gt;In a chart&lt;/b&gt;&lt;td&gt;the arrow keys move; Enter or a click restores the settings&lt;tr&gt;&lt;td&gt;&lt;b&gt;On a bar&lt;/b&gt;&lt;td&gt;B for the baseline, P to pin, F2 to rename, Del; or right-click&lt;tr&gt;&lt;td&gt;&lt;b&gt;In a lesson&lt;/b&gt;&lt;td&gt;← and →, or Page Up and Page Down&lt;/table&gt;&lt;p&gt;The menus show the other shortcuts.</source>
        <translation>&lt;table cellpadding=3&gt;&lt;tr&gt;&lt;td&gt;&lt;b&gt;缩放&lt;/b&gt;&lt;td&gt;滚轮、双击，或 + 和 −&lt;tr&gt;&lt;td&gt;&lt;b&gt;平移&lt;/b&gt;&lt;td&gt;拖动，或方向键&lt;tr&gt;&lt;td&gt;&lt;b&gt;移动卷帘&lt;/b&gt;&lt;td&gt;拖动其手柄，或 Shift 加 ← 和 →&lt;tr&gt;&lt;td&gt;&lt;b&gt;选择工作组&lt;/b&gt;&lt;td&gt;在网格中单击，或 Ctrl 加方向键&lt;tr&gt;&lt;td&gt;&lt;b&gt;跳到某项设置&lt;/b&gt;&lt;td&gt;Alt 加 D、P、O、K、W 或 T；或按 Tab&lt;tr&gt;&lt;td&gt;&lt;b&gt;在步骤中&lt;/b&gt;&lt;td&gt;拖动以排序；空格键停用一步；或右击&lt;tr&gt;&lt;td&gt;&lt;b&gt;打开&lt;/b&gt;&lt;td&gt;把图像、流水线或结果文件拖入窗口，或粘贴&lt;tr&gt;&lt;td&gt;&lt;b&gt;文件夹中的其他图像&lt;/b&gt;&lt;td&gt;Page Up 和 Page Down&lt;tr&gt;&lt;td&gt;&lt;b&gt;在图表中&lt;/b&gt;&lt;td&gt;方向键移动；Enter 或单击可恢复设置&lt;tr&gt;&lt;td&gt;&lt;b&gt;在条形上&lt;/b&gt;&lt;td&gt;B 设为基准，P 固定，F2 重命名，Del 删除；或右击&lt;tr&gt;&lt;td&gt;&lt;b&gt;在课程中&lt;/b&gt;&lt;td&gt;← 和 →，或 Page Up 和 Page Down&lt;/table&gt;&lt;p&gt;其他快捷键见菜单。</translation>
    </message>
</context>
<context>
    <name>ItemWords</name>
    <message>
        <source>Work-item %1</source>
        <translation>工作项 %1</translation>
    </message>
    <message>
        <source>group %1, local %2</source>
        <translation>组 %1，局部 %2</translation>
    </message>
    <message>
        <source>pixel %1</source>
        <translation>像素 %1</translation>
    </message>
    <message>
        <source>%1 × %2 pixels from %3</source>
        <translation>从 %3 起的 %1 × %2 像素</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 个像素</translation>
    </message>
    <message>
        <source>the padding of a row</source>
        <translation>行尾的填充</translation>
    </message>
    <message>
        <source>%1 B of a scratch buffer</source>
        <translation>暂存缓冲区的 %1 B</translation>
    </message>
    <message>
        <source>%1 B of tables</source>
        <translation>表中的 %1 B</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the things that a work-item touches</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 B of pixel %2</source>
        <translation>像素 %2 中的 %1 B</translation>
    </message>
</context>
<context>
    <name>KernelFiles</name>
    <message>
        <source>Open a kernel</source>
        <translation>打开内核</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the kernel</source>
        <translation>保存内核</translation>
    </message>
    <message>
        <source>%1 was not saved over, because that would destroy its letters that are not UTF-8. Choose another name.</source>
        <translation>没有覆盖 %1，因为那样会破坏其中不是 UTF-8 的字符。请另选一个名称。</translation>
    </message>
    <message>
        <source>OpenCL C and CUDA C (*.cl *.CL *.cu *.CU)</source>
        <translation>OpenCL C 和 CUDA C (*.cl *.CL *.cu *.CU)</translation>
    </message>
    <message>
        <source>OpenCL C or CUDA C</source>
        <translation>OpenCL C 或 CUDA C</translation>
    </message>
</context>
<context>
    <name>KernelLibrary</name>
    <message>
        <source>&amp;Invert</source>
        <translation>反相(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>阈值(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Sobel edges</source>
        <translation>Sobel 边缘(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Median</source>
        <translation>中值滤波(&amp;M)</translation>
    </message>
    <message>
        <source>A &amp;race, on purpose</source>
        <translation>故意制造的数据竞争(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Vector add</source>
        <translation>向量加法(&amp;V)</translation>
    </message>
    <message>
        <source>Tiled matrix &amp;product</source>
        <translation>分块矩阵乘法(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Histogram, with atomics</source>
        <translation>直方图，使用原子操作(&amp;H)</translation>
    </message>
    <message>
        <source>R&amp;eduction</source>
        <translation>归约(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;can</source>
        <translation>前缀和(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Life</source>
        <translation>生命游戏(&amp;L)</translation>
    </message>
    <message>
        <source>Sobel on &amp;uchar4</source>
        <translation>基于 uchar4 的 Sobel(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Gaussian on image objects</source>
        <translation>基于图像对象的高斯滤波(&amp;G)</translation>
    </message>
    <message>
        <source>Transp&amp;ose through a tile</source>
        <translation>分块转置(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Flip, in CUDA C</source>
        <translation>翻转，CUDA C 版(&amp;F)</translation>
    </message>
</context>
<context>
    <name>LeaderboardChart</name>
    <message>
        <source>No submission is correct.</source>
        <translation>没有一份作业是正确的。</translation>
    </message>
    <message>
        <source>%1 submissions tie for the first place, from %2.</source>
        <translation>%1 份作业并列第一，最快为 %2。</translation>
    </message>
    <message>
        <source>%1 is the fastest, at %2.</source>
        <translation>%1 最快，用时 %2。</translation>
    </message>
    <message>
        <source>Correct: %1 of %2.</source>
        <translation>%2 份中有 %1 份正确。</translation>
    </message>
    <message>
        <source>A place with = is shared: its times are within 2% of its fastest, or their spreads overlap.</source>
        <translation>带 = 的名次是并列的：其用时与该名次中最快者相差不超过 2%，或波动范围有重叠。</translation>
    </message>
    <message>
        <source>Each correct submission gets a bar.</source>
        <translation>每份正确的作业对应一个条形。</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>波动范围</translation>
    </message>
    <message>
        <source>a plain copy: %1</source>
        <translation>单纯复制：%1</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>No real difference</source>
        <translation>没有实质差别</translation>
    </message>
    <message>
        <source>Under %1×</source>
        <translation>不到 %1 倍</translation>
    </message>
    <message>
        <source>Over %1×</source>
        <translation>超过 %1 倍</translation>
    </message>
    <message>
        <source>%1× to %2×</source>
        <translation>%1 至 %2 倍</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>没有答案</translation>
    </message>
    <message>
        <source>A tie for the fastest</source>
        <translation>并列最快</translation>
    </message>
    <message>
        <source>A tie for the slowest</source>
        <translation>并列最慢</translation>
    </message>
    <message>
        <source>Fastest: %1</source>
        <translation>最快：%1</translation>
    </message>
    <message>
        <source>Slowest: %1</source>
        <translation>最慢：%1</translation>
    </message>
    <message>
        <source>%1 work-groups</source>
        <translation>%1 个工作组</translation>
    </message>
    <message>
        <source>%1 work-items</source>
        <translation>%1 个工作项</translation>
    </message>
    <message>
        <source>%1 as long: a tie</source>
        <translation>%1 耗时：持平</translation>
    </message>
    <message>
        <source>%1 as long</source>
        <translation>%1 耗时</translation>
    </message>
    <message>
        <source>A time with ≈ is an estimate: that run is too slow to repeat.</source>
        <translation>带 ≈ 的时间是估计值：该运行太慢，未重复测量。</translation>
    </message>
    <message>
        <source>Too noisy to tell</source>
        <translation>噪声太大，无法判断</translation>
    </message>
    <message>
        <source>Noise ties the times here, so the recording decides.</source>
        <translation>本机的时间因噪声而难分高下，以记录为准。</translation>
    </message>
    <message>
        <source>Noise ties the times here, so they decide nothing.</source>
        <translation>本机的时间因噪声而难分高下，无法判定。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>错误。</translation>
    </message>
    <message>
        <source>This device says otherwise.</source>
        <translation>此设备的结果与预测不同。</translation>
    </message>
    <message>
        <source>It may hold: too close to call.</source>
        <translation>预测可能成立：差距太小，难以判定。</translation>
    </message>
    <message>
        <source>The prediction holds here.</source>
        <translation>预测在本机成立。</translation>
    </message>
    <message>
        <source>the recorded GPU</source>
        <translation>所记录的 GPU</translation>
    </message>
    <message>
        <source>the recorded device</source>
        <translation>所记录的设备</translation>
    </message>
    <message>
        <source>Right for %1.</source>
        <translation>正确（%1）。</translation>
    </message>
    <message>
        <source>Wrong for %1.</source>
        <translation>错误（%1）。</translation>
    </message>
    <message>
        <source>Wrong, here and for %1.</source>
        <translation>错误：不符合本机，也不符合%1。</translation>
    </message>
    <message>
        <source>Right here, but not for %1.</source>
        <translation>在本机正确，但不符合%1。</translation>
    </message>
    <message>
        <source>Right for %1. This device differs.</source>
        <translation>正确：符合%1。本机的结果不同。</translation>
    </message>
    <message>
        <source>Right, here and for %1.</source>
        <translation>正确：符合本机，也符合%1。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>From platform to first kernel</source>
        <translation>从平台到第一个内核</translation>
    </message>
    <message>
        <source>The host sets up once and launches many times. A kernel is the body of a loop, and the launch is the loop: one work-item for each index. Give each launch enough work to be worth its fixed cost.</source>
        <translation>主机初始化一次，启动多次。内核是循环体，启动就是循环：每个索引对应一个工作项。每次启动都要有足够的工作量，才值得付出它的固定开销。</translation>
    </message>
    <message>
        <source>OpenCL has two sides. The host, this program, finds a platform and a device, makes a context and a queue, builds a program and fills buffers. Only then can the device run a kernel. This one mirrors the picture.</source>
        <translation>OpenCL 分为两端。主机（即本程序）查找平台和设备，创建上下文和队列，构建程序并填充缓冲区。之后设备才能运行内核。这个内核把图像做镜像。</translation>
    </message>
    <message>
        <source>How many times as long as the kernel does all of that take?</source>
        <translation>这一切的总耗时是内核的多少倍？</translation>
    </message>
    <message>
        <source>Here is each call that the host makes. Context, queue, program and buffers can all be kept, so a real program pays for them once and then only launches.</source>
        <translation>这里列出了主机的每一次调用。上下文、队列、程序和缓冲区都可以保留，所以实际的程序只为它们付出一次开销，之后只需启动内核。</translation>
    </message>
    <message>
        <source>The kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>All, from cold</source>
        <translation>全部，从零开始</translation>
    </message>
    <message>
        <source>The image is 500 × 300, or 150,000 pixels. How many work-items run?</source>
        <translation>图像为 500 × 300，即 150,000 个像素。会运行多少个工作项？</translation>
    </message>
    <message>
        <source>A launch is made of whole groups, so each side is rounded up to a multiple of 16. The work-items beyond the edge run too. That is why the kernel starts by asking whether it is outside.</source>
        <translation>一次启动由完整的工作组构成，所以每条边都向上取整到 16 的倍数。边界之外的工作项也会运行，因此内核一开始就要判断自己是否越界。</translation>
    </message>
    <message>
        <source>The host does not call a kernel. It puts a command in a queue, and the device starts it when it can. Now launch the same kernel on two images: 32 × 32, and 1024 × 1024.</source>
        <translation>主机并不调用内核，而是把命令放入队列，由设备在能执行时开始执行。现在对两幅图像启动同一个内核：32 × 32 和 1024 × 1024。</translation>
    </message>
    <message>
        <source>With 1,024 times the pixels, how many times as long does it take?</source>
        <translation>像素数是 1,024 倍，耗时是多少倍？</translation>
    </message>
    <message>
        <source>Every launch has a fixed cost, and a tiny one cannot keep all compute units busy. The further the ratio is below 1,024, the more of the small launch was overhead.</source>
        <translation>每次启动都有固定开销，而且极小的启动无法让所有计算单元都忙起来。比值比 1,024 低得越多，那次小启动中开销所占的比例就越大。</translation>
    </message>
    <message>
        <source>32 × 32 pixels</source>
        <translation>32 × 32 像素</translation>
    </message>
    <message>
        <source>1024 × 1024 pixels</source>
        <translation>1024 × 1024 像素</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>工作组大小</translation>
    </message>
    <message>
        <source>For a correct kernel, the work-group size changes only the time, never the picture. On a GPU, start with a multiple of 32 or 64 work-items, round the launch up, and then measure.</source>
        <translation>工作组大小从不改变图像，只影响时间。在 GPU 上，先把工作项数取为 32 或 64 的倍数，把启动范围向上取整，然后实测。</translation>
    </message>
    <message>
        <source>The device hands out work one work-group at a time, each to one compute unit. You choose the group&apos;s size and shape. Here a group is 256 × 1: a piece of one row. The image is 500 × 300.</source>
        <translation>设备以工作组为单位分派工作，每组交给一个计算单元。组的大小和形状由你决定。这里一组是 256 × 1，即一行中的一段。图像为 500 × 300。</translation>
    </message>
    <message>
        <source>How many work-groups are launched?</source>
        <translation>会启动多少个工作组？</translation>
    </message>
    <message>
        <source>A group cannot wrap around to the next row. Each row takes two, and 12 work-items of the second have no pixel. Point at the picture to see a work-item&apos;s ids.</source>
        <translation>工作组不能折到下一行。每行需要两组，第二组中有 12 个工作项没有对应的像素。把指针移到图像上，可查看工作项的 ID。</translation>
    </message>
    <message>
        <source>A GPU runs a group&apos;s work-items in bundles of 32 or 64, called warps or wavefronts, one instruction for all. A CPU runs a group as a loop on one core. What if each group has a single work-item?</source>
        <translation>GPU 把组内的工作项按 32 或 64 个一束来运行，称为线程束（warp）或波前（wavefront），整束执行同一条指令。CPU 则在一个核心上把一组当作循环来运行。如果每组只有一个工作项呢？</translation>
    </message>
    <message>
        <source>How many times as long do groups of 1 take as groups of 256?</source>
        <translation>每组 1 个的耗时是每组 256 个的多少倍？</translation>
    </message>
    <message>
        <source>Each group has to be scheduled, whatever its size. And a group of one fills one lane of a warp, or of a CPU&apos;s vector unit, while the other lanes stay empty.</source>
        <translation>无论大小，每个组都需要调度。而且只有一个工作项的组只占用线程束（或 CPU 向量单元）的一个通道，其余通道都空着。</translation>
    </message>
    <message>
        <source>Groups of 256</source>
        <translation>每组 256 个</translation>
    </message>
    <message>
        <source>Groups of 1</source>
        <translation>每组 1 个</translation>
    </message>
    <message>
        <source>So is bigger always better? A compute unit hides the wait for memory by switching between the warps that it holds. It holds only so many work-items, and only whole groups.</source>
        <translation>那么总是越大越好吗？计算单元在它容纳的线程束之间切换，以此隐藏访存等待。它能容纳的工作项有限，而且只能容纳完整的组。</translation>
    </message>
    <message>
        <source>Which size is the fastest?</source>
        <translation>哪种大小最快？</translation>
    </message>
    <message>
        <source>Small groups cost more scheduling. Large ones pack less well, and leave more work-items idle at the edge. The balance differs from device to device, so measure it: Ctrl+G sweeps every size.</source>
        <translation>小的组调度开销更大。大的组不易排满，还会在边缘留下更多空闲工作项。平衡点因设备而异，所以要实测：按 Ctrl+G 可扫描每种大小。</translation>
    </message>
    <message>
        <source>Groups of 32</source>
        <translation>每组 32 个</translation>
    </message>
    <message>
        <source>Groups of 128</source>
        <translation>每组 128 个</translation>
    </message>
    <message>
        <source>Groups of 1024</source>
        <translation>每组 1024 个</translation>
    </message>
    <message>
        <source>You may pass no size, and let the driver choose. In OpenCL 1.2 its choice must divide the launch exactly. This image is 1999 × 1087, and both numbers are prime.</source>
        <translation>也可以不传入大小，由驱动选择。在 OpenCL 1.2 中，它选的大小必须能整除启动范围。这幅图像为 1999 × 1087，两个数都是质数。</translation>
    </message>
    <message>
        <source>How many times as long does the driver&apos;s choice take as 256 × 1?</source>
        <translation>由驱动选择时，耗时是 256 × 1 的多少倍？</translation>
    </message>
    <message>
        <source>A prime leaves the driver two choices for each side: 1, or the whole side if the device allows so large a group. Rounding up and checking bounds in the kernel frees you from the image&apos;s size.</source>
        <translation>边长是质数时，驱动在每条边上只有两种选择：1，或者整条边（如果设备允许这么大的组）。向上取整并在内核中检查边界，就不再受图像大小的限制。</translation>
    </message>
    <message>
        <source>256 × 1, rounded up</source>
        <translation>256 × 1，向上取整</translation>
    </message>
    <message>
        <source>The driver&apos;s choice</source>
        <translation>由驱动选择</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>合并访问</translation>
    </message>
    <message>
        <source>Memory comes in sectors and cache lines, never in single bytes. Let neighbouring work-items touch neighbouring addresses, and let each move a good many bytes at once.</source>
        <translation>内存按扇区和缓存行读写，从不按单个字节。要让相邻的工作项访问相邻的地址，并让每个工作项一次搬运较多的字节。</translation>
    </message>
    <message>
        <source>A GPU fetches memory in sectors of 32 bytes, and merges the requests of a warp&apos;s 32 work-items. That is coalescing. Here each work-item moves one 4-byte pixel, and a group of 256 × 1 lies along a row.</source>
        <translation>GPU 按 32 字节的扇区读取内存，并把一个线程束中 32 个工作项的请求合并起来，这就是合并访问（coalescing）。这里每个工作项搬运一个 4 字节的像素，256 × 1 的组沿一行排开。</translation>
    </message>
    <message>
        <source>How many times as long as a plain copy does this mirror take?</source>
        <translation>这次镜像的耗时是单纯复制的多少倍？</translation>
    </message>
    <message>
        <source>In the model, a warp asks for 128 bytes in a row: four sectors, with every byte used. A plain copy moves the same bytes and does nothing else, so it is the time to aim for.</source>
        <translation>在模型中，一个线程束请求连续的 128 字节：四个扇区，每个字节都被用到。单纯复制搬运同样多的字节，别的什么也不做，所以它的时间就是要追求的目标。</translation>
    </message>
    <message>
        <source>A plain copy</source>
        <translation>单纯复制</translation>
    </message>
    <message>
        <source>Groups of 256 × 1</source>
        <translation>每组 256 × 1</translation>
    </message>
    <message>
        <source>Now stand the group on end: 1 × 256. The kernel, the number of work-items and the picture stay the same. But a warp&apos;s work-items now lie in 32 different rows.</source>
        <translation>现在把组竖起来：1 × 256。内核、工作项数和图像都不变，但一个线程束的工作项现在分处 32 个不同的行。</translation>
    </message>
    <message>
        <source>How many times as long does 1 × 256 take as 256 × 1?</source>
        <translation>1 × 256 的耗时是 256 × 1 的多少倍？</translation>
    </message>
    <message>
        <source>In the model, each work-item now needs a sector of its own, and uses 4 of its 32 bytes. A cache may save the rest for the next group. A CPU has no warps, but the same problem with its cache lines.</source>
        <translation>在模型中，现在每个工作项都要单独占一个扇区，却只用到 32 字节中的 4 个。缓存也许能把其余字节留给下一组。CPU 没有线程束，但它的缓存行有同样的问题。</translation>
    </message>
    <message>
        <source>Groups of 1 × 256</source>
        <translation>每组 1 × 256</translation>
    </message>
    <message>
        <source>Between the two lie the tiles. In a group of 16 × 16, a warp covers 16 pixels in each of two rows. In one of 4 × 64 it covers 4 pixels in each of eight.</source>
        <translation>介于两者之间的是分块。在 16 × 16 的组中，一个线程束覆盖两行，每行 16 个像素；在 4 × 64 的组中则覆盖八行，每行 4 个像素。</translation>
    </message>
    <message>
        <source>All three have 256 work-items. Which is the slowest?</source>
        <translation>三者都有 256 个工作项。哪个最慢？</translation>
    </message>
    <message>
        <source>Sixteen pixels fill two sectors, so in the model 16 × 16 wastes nothing. Four pixels fill half of one. A group need not be a line: it only has to be wide enough.</source>
        <translation>16 个像素正好填满两个扇区，所以在模型中 16 × 16 毫无浪费。4 个像素只能填满半个扇区。工作组不必排成一行，只要足够宽就行。</translation>
    </message>
    <message>
        <source>Groups of 16 × 16</source>
        <translation>每组 16 × 16</translation>
    </message>
    <message>
        <source>Groups of 4 × 64</source>
        <translation>每组 4 × 64</translation>
    </message>
    <message>
        <source>Now the pixels are single bytes, so a whole warp of the naive kernel asks for just one sector. The vector kernel gives each work-item 16 bytes, in one load and one store.</source>
        <translation>现在每个像素只有一个字节，所以朴素内核（naive）的整个线程束只请求一个扇区。向量内核（vector）让每个工作项处理 16 字节，只用一次加载和一次存储。</translation>
    </message>
    <message>
        <source>How many times as long does naive take as vector?</source>
        <translation>naive 的耗时是 vector 的多少倍？</translation>
    </message>
    <message>
        <source>Neither wastes a byte. But memory only reaches its speed with many bytes on their way at once, and wide accesses need a sixteenth of the work-items to ask for them.</source>
        <translation>两者都没有浪费字节。但只有大量字节同时在传送途中，内存才能达到全速；而用宽访问来请求这些字节，只需十六分之一的工作项。</translation>
    </message>
    <message>
        <source>vector: 16 bytes each</source>
        <translation>vector：每项 16 字节</translation>
    </message>
    <message>
        <source>naive: 1 byte each</source>
        <translation>naive：每项 1 字节</translation>
    </message>
    <message>
        <source>The cost of transfers</source>
        <translation>传输的代价</translation>
    </message>
    <message>
        <source>Time the round trip, not only the kernel. Upload once, keep the data on the device for as many steps as you can, and download once.</source>
        <translation>要为整个往返计时，而不只是内核。上传一次，让数据在设备上经过尽可能多的步骤，再下载一次。</translation>
    </message>
    <message>
        <source>A graphics card has its own memory. The textbook program writes the image to a buffer, runs the kernel and reads the result back. This one does just that, from ordinary memory, with 25 MB each way.</source>
        <translation>显卡有自己的内存。教科书式的程序把图像写入缓冲区，运行内核，再读回结果。这里正是这样做的，使用普通内存，每个方向 25 MB。</translation>
    </message>
    <message>
        <source>Which of the three takes the longest?</source>
        <translation>三者中哪个耗时最长？</translation>
    </message>
    <message>
        <source>The timeline shows the three commands in the queue. On a card, a transfer crosses a bus that is far slower than the card&apos;s memory. On a CPU it is one more copy in the same memory.</source>
        <translation>时间线显示了队列中的三条命令。在显卡上，传输要经过总线，而总线比显存慢得多。在 CPU 上，传输只是在同一内存中多复制一次。</translation>
    </message>
    <message>
        <source>The upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>The download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Ordinary memory is pageable: the system may move it. Pinned memory stays in place. A buffer can also be mapped into the host&apos;s addresses, or be made around the host&apos;s own pointer.</source>
        <translation>普通内存是可分页的：系统可以移动它。锁页内存则固定不动。缓冲区还可以映射到主机的地址空间，或者直接建立在主机自己的指针上。</translation>
    </message>
    <message>
        <source>Which gives the fastest round trip?</source>
        <translation>哪种方式的往返最快？</translation>
    </message>
    <message>
        <source>A card can fetch pinned memory by itself, while pageable memory is first copied by the driver. A device that shares the host&apos;s memory can use the host&apos;s pointer and move nothing.</source>
        <translation>显卡可以自行读取锁页内存，而可分页内存要先由驱动复制一遍。与主机共享内存的设备可以使用主机的指针，什么都不用搬运。</translation>
    </message>
    <message>
        <source>Pageable</source>
        <translation>可分页</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>锁页</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Host pointer</source>
        <translation>主机指针</translation>
    </message>
    <message>
        <source>Gridlens now picks the transfer that suits the device. Benchmarks like to quote the kernel&apos;s time alone, but whoever wants the picture waits for the whole round trip.</source>
        <translation>现在由 Gridlens 选择适合此设备的传输方式。基准测试喜欢只报内核时间，但想拿到图像的人要等完整个往返。</translation>
    </message>
    <message>
        <source>How many times as long as the kernel is the round trip?</source>
        <translation>往返的耗时是内核的多少倍？</translation>
    </message>
    <message>
        <source>This ratio limits what tuning can gain. At 10, even a kernel that took no time would save only a tenth of the wait. Near 1, the kernel is all that matters.</source>
        <translation>这个比值限定了调优的收益。比值为 10 时，即使内核完全不耗时，也只能省下十分之一的等待。比值接近 1 时，则只有内核才重要。</translation>
    </message>
    <message>
        <source>The round trip</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Three steps in a row: mirror, blur, brighten. A library of separate functions would download each result and upload it again. A pipeline leaves it on the device. Both use pinned memory here.</source>
        <translation>连续三个步骤：镜像、模糊、调亮。由独立函数组成的库会把每个结果下载下来再重新上传，流水线则把它留在设备上。这里两者都使用锁页内存。</translation>
    </message>
    <message>
        <source>How many times as long do three round trips take as one?</source>
        <translation>三次往返的耗时是一次往返的多少倍？</translation>
    </message>
    <message>
        <source>The kernels are the same, and only the transfers are tripled. The ratio is near 3 where transfers are nearly all of the time, and near 1 where the kernels are.</source>
        <translation>内核相同，只有传输变成了三倍。时间几乎都花在传输上时，比值接近 3；几乎都花在内核上时，比值接近 1。</translation>
    </message>
    <message>
        <source>One round trip</source>
        <translation>一次往返</translation>
    </message>
    <message>
        <source>Three round trips</source>
        <translation>三次往返</translation>
    </message>
    <message>
        <source>Two launches or one</source>
        <translation>启动两次还是一次</translation>
    </message>
    <message>
        <source>Each launch has a fixed cost, and takes the image through memory once more. Join launches that do little arithmetic, and split one only where that saves more work than it adds traffic.</source>
        <translation>每次启动都有固定开销，还要让图像多经过一遍内存。计算量小的启动应当合并；只有省下的工作多于增加的访存时，才值得拆分。</translation>
    </message>
    <message>
        <source>How many times as long do two launches take as one?</source>
        <translation>两次启动的耗时是一次启动的多少倍？</translation>
    </message>
    <message>
        <source>Two launches</source>
        <translation>两次启动</translation>
    </message>
    <message>
        <source>Now the image is only 32 × 32. It fits in any cache, so the extra bytes should cost next to nothing.</source>
        <translation>现在图像只有 32 × 32，任何缓存都放得下，所以多出的字节应该几乎没有代价。</translation>
    </message>
    <message>
        <source>How many times as long do two launches take now, against one?</source>
        <translation>现在两次启动的耗时是一次启动的多少倍？</translation>
    </message>
    <message>
        <source>With so little work, what remains is the fixed cost of each launch. These times even leave out any gap between the two, which the timeline shows.</source>
        <translation>工作量这么少，剩下的就是每次启动的固定开销。这些时间还不包括两次启动之间可能有的间隙，间隙可在时间线上看到。</translation>
    </message>
    <message>
        <source>A Gaussian blur of 13 × 13 reads 169 pixels for each one that it makes. It can be split into a pass down and a pass across, with 13 reads each. That takes a second launch, and an image in between.</source>
        <translation>13 × 13 的高斯模糊每生成一个像素要读取 169 个像素。它可以拆成纵向一遍和横向一遍，每遍读取 13 次。这需要第二次启动，以及一幅中间图像。</translation>
    </message>
    <message>
        <source>Which is faster?</source>
        <translation>哪个更快？</translation>
    </message>
    <message>
        <source>The split adds a launch and a trip through memory, but saves most of the reads and the arithmetic. Count the work as well as the launches. The split kernels also use wider loads.</source>
        <translation>拆分多了一次启动和一遍访存，但省去了大部分读取和运算。既要数启动次数，也要算工作量。拆分后的内核还使用了更宽的加载。</translation>
    </message>
    <message>
        <source>One launch, 169 reads</source>
        <translation>一次启动，读 169 次</translation>
    </message>
    <message>
        <source>Two launches, 26 reads</source>
        <translation>两次启动，读 26 次</translation>
    </message>
    <message>
        <source>Can we have both? A work-group can make the first pass for its own tile, keep it in local memory, wait at a barrier, and make the second pass in the same launch.</source>
        <translation>能否两者兼得？工作组可以对自己的分块做第一遍，把结果留在局部内存中，在屏障处等待，然后在同一次启动中做第二遍。</translation>
    </message>
    <message>
        <source>A barrier only joins one work-group, so each group must repeat the rim of its neighbours&apos; work. Only the end of a launch makes all groups wait. Fusion trades that extra work for less traffic.</source>
        <translation>屏障只能同步一个工作组，所以每组都得把邻组工作的边缘部分重做一遍。只有启动结束时，所有组才会互相等待。融合是用这些额外的工作换取更少的访存。</translation>
    </message>
    <message>
        <source>One, in local memory</source>
        <translation>一次启动，用局部内存</translation>
    </message>
    <message>
        <source>Local memory and transpose</source>
        <translation>局部内存与转置</translation>
    </message>
    <message>
        <source>Local memory lets a work-group read in one order and write in another, with a barrier in between. It is a tool for devices that have it on the chip, and may not help on others.</source>
        <translation>局部内存让工作组能按一种顺序读、按另一种顺序写，中间用屏障隔开。它是给片上有局部内存的设备用的工具，并非通用法则。</translation>
    </message>
    <message>
        <source>How many times as long as the mirror does the transpose take?</source>
        <translation>转置的耗时是镜像的多少倍？</translation>
    </message>
    <message>
        <source>Neighbours read a whole row apart. In the model the stores use every byte of their sectors, and the loads 4 bytes of 32.</source>
        <translation>相邻工作项读取的位置相隔一整行。在模型中，存储用到了扇区的每个字节，而加载只用到 32 字节中的 4 个。</translation>
    </message>
    <message>
        <source>Mirror, 256 × 1</source>
        <translation>镜像，256 × 1</translation>
    </message>
    <message>
        <source>Transpose, 256 × 1</source>
        <translation>转置，256 × 1</translation>
    </message>
    <message>
        <source>Perhaps another shape of group helps. With 1 × 256, neighbours read side by side, and write a row apart. A square lies between the two.</source>
        <translation>换一种组的形状也许有帮助。用 1 × 256 时，相邻工作项读取的位置紧挨着，写入的位置却相隔一行。正方形介于两者之间。</translation>
    </message>
    <message>
        <source>Which shape is the fastest?</source>
        <translation>哪种形状最快？</translation>
    </message>
    <message>
        <source>No shape gives a warp whole rows both to read and to write. But the warps of a square group use up each other&apos;s sectors, which a cache can keep for them.</source>
        <translation>没有哪种形状能让线程束在读写两侧都访问整行。但正方形组中的各线程束会用完彼此的扇区，而缓存可以为它们保留这些扇区。</translation>
    </message>
    <message>
        <source>It copies everything twice. Which is faster?</source>
        <translation>它把所有数据都复制两次。哪个更快？</translation>
    </message>
    <message>
        <source>The turn now happens in local memory, which has no sectors to waste. On a GPU that memory is on the chip. On a CPU it is ordinary memory, and a barrier splits the group&apos;s loop in two.</source>
        <translation>行列互换现在发生在局部内存中，那里没有扇区可浪费。在 GPU 上，这种内存位于芯片上。在 CPU 上，它只是普通内存，而屏障会把组的循环拆成两个。</translation>
    </message>
    <message>
        <source>naive, 16 × 16</source>
        <translation>naive，16 × 16</translation>
    </message>
    <message>
        <source>local</source>
        <translation>local</translation>
    </message>
    <message>
        <source>A transpose cannot beat a plain copy by much, since it moves the same bytes. So the copy tells us when to stop tuning.</source>
        <translation>转置不可能比单纯复制快多少，因为两者搬运的字节一样多。所以复制能告诉我们何时该停止调优。</translation>
    </message>
    <message>
        <source>The linear filter, from naive to the limit</source>
        <translation>线性滤波：从朴素到极限</translation>
    </message>
    <message>
        <source>Find the floor first. Then stop reading the same pixel twice: share it in registers or in local memory. The largest gain comes from an algorithm that does less.</source>
        <translation>先找到耗时的下限。然后别再重复读取同一个像素：通过寄存器或局部内存共享它。最大的收益来自工作量更少的算法。</translation>
    </message>
    <message>
        <source>The linear filter makes each pixel the mean of its window. At radius 1 that is 3 × 3, so this naive kernel reads each pixel nine times. The limit is a plain copy, which reads it once.</source>
        <translation>线性滤波把每个像素变为其窗口的均值。半径为 1 时窗口是 3 × 3，所以这个朴素内核（naive）把每个像素读取九次。极限是单纯复制，它只读取一次。</translation>
    </message>
    <message>
        <source>How many times as long as a copy does it take?</source>
        <translation>它的耗时是复制的多少倍？</translation>
    </message>
    <message>
        <source>Caches serve most of the repeated reads. But each still costs an address, a check for the edge and a load of one byte. The copy is our goal for the rest of this lesson.</source>
        <translation>大部分重复读取由缓存提供。但每次读取仍要计算地址、检查边界并加载一个字节。在本课余下的部分，复制就是我们的目标。</translation>
    </message>
    <message>
        <source>naive, radius 1</source>
        <translation>naive，半径 1</translation>
    </message>
    <message>
        <source>At radius 4 the window is 9 × 9: 81 reads for each pixel, where radius 1 had 9. The bytes that must come from memory stay the same.</source>
        <translation>半径为 4 时窗口是 9 × 9：每个像素读取 81 次，而半径为 1 时是 9 次。必须从内存取来的字节数不变。</translation>
    </message>
    <message>
        <source>How many times as long does radius 4 take as radius 1?</source>
        <translation>半径 4 的耗时是半径 1 的多少倍？</translation>
    </message>
    <message>
        <source>If memory were the limit, the ratio would be near 1. The nearer it is to 9, the more of the time goes into instructions, for pixels that a neighbour has already read.</source>
        <translation>如果瓶颈在内存，比值会接近 1。比值越接近 9，就有越多的时间花在指令上，用来处理相邻工作项已经读过的像素。</translation>
    </message>
    <message>
        <source>naive, radius 4</source>
        <translation>naive，半径 4</translation>
    </message>
    <message>
        <source>Which is the fastest at radius 4?</source>
        <translation>半径为 4 时哪个最快？</translation>
    </message>
    <message>
        <source>Block reads less, but its neighbours read far apart. Image reads as often as naive, by another road. Local shares both the reads and the sums.</source>
        <translation>block 读得更少，但相邻工作项读取的位置相隔很远。image 的读取次数与 naive 相同，只是换了一条路。local 既共享读取，也共享求和结果。</translation>
    </message>
    <message>
        <source>naive</source>
        <translation>naive</translation>
    </message>
    <message>
        <source>block</source>
        <translation>block</translation>
    </message>
    <message>
        <source>image</source>
        <translation>image</translation>
    </message>
    <message>
        <source>Back to radius 1, with Gridlens&apos;s own choice for this device. It reads many bytes at once, sums each row only once, and keeps those sums for the three windows that need them.</source>
        <translation>回到半径 1，改用 Gridlens 为此设备选择的内核。它一次读取许多字节，每行只求和一次，并把这些和留给需要它们的三个窗口。</translation>
    </message>
    <message>
        <source>Compare this with the first step&apos;s ratio. At 1, the arithmetic is wholly hidden behind the wait for memory, and the blur costs no more than moving the picture.</source>
        <translation>把它与第一步的比值比一比。比值为 1 时，运算完全隐藏在访存等待之中，模糊的代价不比搬运图像更高。</translation>
    </message>
    <message>
        <source>Tuned, radius 1</source>
        <translation>调优后，半径 1</translation>
    </message>
    <message>
        <source>At radius 64 a window holds 16,641 pixels, 205 times as many as at radius 4. The tuned kernel slides its window: it adds what enters, and subtracts what leaves.</source>
        <translation>半径为 64 时，一个窗口有 16,641 个像素，是半径为 4 时的 205 倍。调优后的内核会滑动窗口：加上进入的，减去离开的。</translation>
    </message>
    <message>
        <source>How many times as long does radius 64 take as radius 4?</source>
        <translation>半径 64 的耗时是半径 4 的多少倍？</translation>
    </message>
    <message>
        <source>A sliding sum does the same work for each pixel at any radius. Only the start of each strip grows with the window. No tuning of the naive loop could do that.</source>
        <translation>无论半径多大，滑动求和对每个像素的工作量都一样。只有每一长条的起始部分会随窗口增大。朴素的循环再怎么调优也做不到这一点。</translation>
    </message>
    <message>
        <source>Tuned, radius 4</source>
        <translation>调优后，半径 4</translation>
    </message>
    <message>
        <source>Tuned, radius 64</source>
        <translation>调优后，半径 64</translation>
    </message>
    <message>
        <source>CPU against GPU</source>
        <translation>CPU 与 GPU 对比</translation>
    </message>
    <message>
        <source>The same OpenCL program runs on both, but its speed does not carry over. A GPU pays when the work is large and the data stays on it. Compare round trips, and compare with a CPU that is used well.</source>
        <translation>同一个 OpenCL 程序在两者上都能运行，但速度不能照搬。工作量大、数据又留在 GPU 上时，用 GPU 才划算。要比较往返时间，而且要与得到充分利用的 CPU 比较。</translation>
    </message>
    <message>
        <source>The same OpenCL program runs on a CPU and on a GPU. A CPU has a few large cores. An H100 has 132 compute units, and memory that moves about 3,000 GB a second. Both blur this picture.</source>
        <translation>同一个 OpenCL 程序既能在 CPU 上运行，也能在 GPU 上运行。CPU 有少数几个大核心。H100 有 132 个计算单元，其内存每秒可搬运约 3,000 GB。两者都对这幅图像做模糊。</translation>
    </message>
    <message>
        <source>How many times as long as the recorded H100 does this device take?</source>
        <translation>此设备的耗时是预先记录的 H100 的多少倍？</translation>
    </message>
    <message>
        <source>A tuned filter moves each byte about once, so this is mostly a contest between two memories. The cores only have to keep up with them.</source>
        <translation>调优后的滤波器对每个字节大约只搬运一次，所以这主要是两种内存之间的较量。核心只需跟上内存即可。</translation>
    </message>
    <message>
        <source>That was the kernel alone. But the picture starts and ends in the host&apos;s memory. A card must fetch it and send it back, while a CPU has it already.</source>
        <translation>刚才只算了内核。但图像的起点和终点都在主机内存中。显卡必须把它取来再送回，而 CPU 手头已经有了。</translation>
    </message>
    <message>
        <source>And how many times as long for the whole round trip?</source>
        <translation>那么就整个往返而言，耗时是多少倍？</translation>
    </message>
    <message>
        <source>Compare the two rows. A speed-up that leaves out the transfers only holds for data that is on the card already, and stays there.</source>
        <translation>比较这两行。不计传输的加速比，只对已在显卡上、并且一直留在那里的数据成立。</translation>
    </message>
    <message>
        <source>Now mirror an icon of 32 × 32 pixels. OpenCL&apos;s round trip meets a plain C++ loop on one thread of the host.</source>
        <translation>现在对一个 32 × 32 像素的图标做镜像。一方是 OpenCL 的往返，另一方是主机上单线程的纯 C++ 循环。</translation>
    </message>
    <message>
        <source>A loop starts at once, while each command in a queue has a fixed cost. A device needs enough pixels to earn that back: Ctrl+I measures where the two meet.</source>
        <translation>循环可以立即开始，而队列中的每条命令都有固定开销。像素要足够多，设备才能把这笔开销赚回来：按 Ctrl+I 可测出两者在何处持平。</translation>
    </message>
    <message>
        <source>OpenCL, round trip</source>
        <translation>OpenCL，往返</translation>
    </message>
    <message>
        <source>Plain C++</source>
        <translation>纯 C++</translation>
    </message>
    <message>
        <source>Two kernels make the same blur. Vector has very many work-items, with 16 bytes each. Rows has few, and each runs long, plain loops that a compiler can turn into vector instructions.</source>
        <translation>两个内核做同样的模糊。vector（向量）的工作项非常多，每个处理 16 字节。rows（按行）的工作项很少，每个都运行简单的长循环，编译器可以把这种循环转换为向量指令。</translation>
    </message>
    <message>
        <source>Which is faster on this device?</source>
        <translation>在此设备上哪个更快？</translation>
    </message>
    <message>
        <source>A GPU needs tens of thousands of work-items to hide its waits. A CPU needs only enough for its cores, and likes long loops. The code is portable; the best kernel need not be.</source>
        <translation>GPU 需要数万个工作项来隐藏等待。CPU 只需要够各核心用的工作项，而且喜欢长循环。代码可以移植，最佳的内核却未必。</translation>
    </message>
    <message>
        <source>vector: many, small</source>
        <translation>vector：多而小</translation>
    </message>
    <message>
        <source>rows: few, long</source>
        <translation>rows：少而长</translation>
    </message>
    <message>
        <source>This is a whole kernel. It has no loop over the pixels. The device runs it once for each work-item, and `get_global_id` tells each which pixel is its own. Work-items are launched in groups, here of 16 × 16.</source>
        <translation>这就是一个完整的内核，其中没有遍历像素的循环。设备为每个工作项运行它一次，`get_global_id` 告诉每个工作项哪个像素归它处理。工作项按组启动，这里每组 16 × 16。</translation>
    </message>
    <message>
        <source>Now write a kernel of your own: the negative of a picture. Each work-item finds its pixel, checks that it is inside, and writes white minus what it read.</source>
        <translation>现在自己写一个内核：求图像的负片。每个工作项找到自己的像素，检查它是否在图像之内，再写出白色减去读到的值。</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>存储体冲突</translation>
    </message>
    <message>
        <source>Local memory is fast while a warp&apos;s lanes use different banks, or the same word. Odd strides are safe, so pad a tile&apos;s rows by one word when you read its columns.</source>
        <translation>只要线程束的各通道使用不同的存储体或同一个字，局部内存就很快。奇数步长是安全的，所以按列读取分块时，给每行多加一个字。</translation>
    </message>
    <message>
        <source>A GPU&apos;s local memory is made of 32 banks. Its 4-byte words are dealt out to them like cards:
```
bank = index % 32;
```
A bank gives one word at a time. If a warp wants different words from one bank, its lanes must take turns: a bank conflict.</source>
        <translation>GPU 的局部内存由 32 个存储体组成。4 字节的字像发牌一样轮流分给它们：
```
bank = index % 32;
```
一个存储体一次只能给出一个字。如果线程束要从同一个存储体取不同的字，各通道就得轮流来：这就是存储体冲突。</translation>
    </message>
    <message>
        <source>This kernel does little but read local memory, 256 times for each pixel. Neighbouring lanes read `stride` words apart. The number of reads is the same for any stride.</source>
        <translation>这个内核几乎只做一件事：为每个像素读 256 次局部内存。相邻通道读取的位置相隔 `stride` 个字。无论步长多少，读取次数都一样。</translation>
    </message>
    <message>
        <source>How many times as long does stride 32 take as stride 1?</source>
        <translation>步长 32 的耗时是步长 1 的多少倍？</translation>
    </message>
    <message>
        <source>At stride 1 each lane has a bank of its own. At stride 32 all ask the same bank, so one read takes 32 turns. On a CPU, local memory is ordinary cached memory.</source>
        <translation>步长为 1 时，每个通道独占一个存储体。步长为 32 时，所有通道都请求同一个存储体，一次读取要分 32 轮。在 CPU 上，局部内存只是带缓存的普通内存。</translation>
    </message>
    <message>
        <source>Stride 1</source>
        <translation>步长 1</translation>
    </message>
    <message>
        <source>Stride 32</source>
        <translation>步长 32</translation>
    </message>
    <message>
        <source>Work this one out on paper. The lanes 0 to 31 of a warp read:
```
table[lane * 6]
```</source>
        <translation>这一题请在纸上算。线程束的第 0 到 31 号通道读取：
```
table[lane * 6]
```</translation>
    </message>
    <message>
        <source>How many turns does that read take?</source>
        <translation>这次读取要分几轮？</translation>
    </message>
    <message>
        <source>Lane 16 reads word 96, which is in bank 0 like word 0. So 16 banks serve two lanes each. The turns are the greatest common divisor of the stride and 32.</source>
        <translation>16 号通道读第 96 个字，它和第 0 个字同在 0 号存储体。于是 16 个存储体各服务两个通道。轮数等于步长与 32 的最大公约数。</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>6</source>
        <translation>6</translation>
    </message>
    <message>
        <source>32</source>
        <translation>32</translation>
    </message>
    <message>
        <source>Three more strides. At stride 0, all lanes read the very same word. At stride 33, they lie further apart than ever.</source>
        <translation>再看三种步长。步长为 0 时，所有通道读同一个字。步长为 33 时，它们相隔得比之前都远。</translation>
    </message>
    <message>
        <source>Which is the slowest?</source>
        <translation>哪个最慢？</translation>
    </message>
    <message>
        <source>A bank hands one word to all lanes at once, so stride 0 has no conflict. Stride 33 moves on by one bank for each lane, as stride 1 does. Stride 8 uses only four banks.</source>
        <translation>存储体可以把一个字同时交给所有通道，所以步长 0 没有冲突。步长 33 和步长 1 一样，每个通道前进一个存储体。步长 8 只用到四个存储体。</translation>
    </message>
    <message>
        <source>Stride 0</source>
        <translation>步长 0</translation>
    </message>
    <message>
        <source>Stride 8</source>
        <translation>步长 8</translation>
    </message>
    <message>
        <source>Stride 33</source>
        <translation>步长 33</translation>
    </message>
    <message>
        <source>Back to the tiled transpose. Its last line reads a column of the tile, so with `tile[32][32]` the stride is 32. An unused word at the end of each row makes it 33.</source>
        <translation>回到分块转置。它的最后一行读取分块的一列，所以用 `tile[32][32]` 时步长是 32。在每行末尾加一个不用的字，步长就成了 33。</translation>
    </message>
    <message>
        <source>How many times as long do rows of 32 take as rows of 33?</source>
        <translation>每行 32 个字的耗时是每行 33 个字的多少倍？</translation>
    </message>
    <message>
        <source>The conflict is as bad as before, but it hits one read for each pixel, not 256. The kernel also waits for global memory, which hides a part of it.</source>
        <translation>冲突和之前一样严重，但每个像素只有一次读取受影响，而不是 256 次。内核还要等待全局内存，这掩盖了一部分代价。</translation>
    </message>
    <message>
        <source>Rows of 33</source>
        <translation>每行 33 个字</translation>
    </message>
    <message>
        <source>Rows of 32</source>
        <translation>每行 32 个字</translation>
    </message>
    <message>
        <source>Atomics and histograms</source>
        <translation>原子操作与直方图</translation>
    </message>
    <message>
        <source>When many work-items update one place, use an atomic. Then make them meet less often: count within each group first, and merge once at the end.</source>
        <translation>多个工作项更新同一位置时，要用原子操作。然后让它们少碰面：先在各组内部计数，最后只合并一次。</translation>
    </message>
    <message>
        <source>A histogram counts how often each value occurs. Two work-items have pixels of the same value `v`, and run this line at the same time. The bin holds 7.
```
bins[v] = bins[v] + 1;
```</source>
        <translation>直方图统计每个值出现的次数。两个工作项的像素值都是 `v`，它们同时执行下面这一行。该计数格原来是 7。
```
bins[v] = bins[v] + 1;
```</translation>
    </message>
    <message>
        <source>What does it hold afterwards?</source>
        <translation>之后它是多少？</translation>
    </message>
    <message>
        <source>Both may read 7 before either writes, and then one count is lost. That is a race. `atomic_inc` reads, adds and writes as one step that nothing can come between.</source>
        <translation>两者可能都在对方写入之前读到 7，于是丢失一次计数。这就是竞争。`atomic_inc` 把读、加、写合成一步，中间不会被任何操作插入。</translation>
    </message>
    <message>
        <source>Always 8</source>
        <translation>总是 8</translation>
    </message>
    <message>
        <source>Always 9</source>
        <translation>总是 9</translation>
    </message>
    <message>
        <source>8 or 9, by chance</source>
        <translation>8 或 9，全凭运气</translation>
    </message>
    <message>
        <source>Each work-item counts one pixel of noise, atomically. With `used` at 256 the counts spread over all bins. At 1 they all go to the same bin, as in a picture of one colour.</source>
        <translation>每个工作项以原子操作统计噪声图像的一个像素。`used` 为 256 时，计数分散到所有格中；为 1 时全部落入同一格，就像单色图像那样。</translation>
    </message>
    <message>
        <source>How many times as long does 1 bin take as 256 bins?</source>
        <translation>1 个格的耗时是 256 个格的多少倍？</translation>
    </message>
    <message>
        <source>Atomics on one address wait in line. But 256 bins are not 256 lines: neighbours share a cache line, and some devices join a warp&apos;s updates to one address.</source>
        <translation>对同一地址的原子操作要排队。但 256 个格并不等于 256 条队：相邻的格共用缓存行，而且有些设备会合并一个线程束对同一地址的更新。</translation>
    </message>
    <message>
        <source>256 bins</source>
        <translation>256 个格</translation>
    </message>
    <message>
        <source>1 bin</source>
        <translation>1 个格</translation>
    </message>
    <message>
        <source>Give each work-group bins of its own, in local memory. It clears them, counts its share of the pixels, and only then adds its 256 counts to everybody&apos;s.</source>
        <translation>给每个工作组一套自己的计数格，放在局部内存中。它先清零，再统计自己那份像素，最后才把 256 个计数加到公共的格里。</translation>
    </message>
    <message>
        <source>How many times as long do the global bins take as the local ones?</source>
        <translation>全局计数格的耗时是局部计数格的多少倍？</translation>
    </message>
    <message>
        <source>Each pixel still takes an atomic, but it competes only within its group, and on a GPU it stays on the chip. Global memory gets 65,536 atomics, not two million.</source>
        <translation>每个像素仍需一次原子操作，但只在组内竞争，而且在 GPU 上不必离开芯片。全局内存只承受 65,536 次原子操作，而不是两百万次。</translation>
    </message>
    <message>
        <source>In local memory</source>
        <translation>在局部内存中</translation>
    </message>
    <message>
        <source>In global memory</source>
        <translation>在全局内存中</translation>
    </message>
    <message>
        <source>The loop lets any number of groups share the picture. One group merges only once. With 8,100 groups, each work-item has just one pixel.</source>
        <translation>有了这个循环，任意数量的组都能分担整幅图像。只用一个组，就只需合并一次。用 8,100 个组，每个工作项只有一个像素。</translation>
    </message>
    <message>
        <source>How many groups are the fastest?</source>
        <translation>用多少个组最快？</translation>
    </message>
    <message>
        <source>One group uses one compute unit, and leaves the others idle. With 8,100, merging takes as many global atomics as there are pixels. Launch enough to fill the device.</source>
        <translation>一个组只用到一个计算单元，其余的都闲着。用 8,100 个组时，合并所需的全局原子操作和像素一样多。启动的组数够填满设备就好。</translation>
    </message>
    <message>
        <source>1 group</source>
        <translation>1 个组</translation>
    </message>
    <message>
        <source>256 groups</source>
        <translation>256 个组</translation>
    </message>
    <message>
        <source>8,100 groups</source>
        <translation>8,100 个组</translation>
    </message>
    <message>
        <source>Now write a histogram yourself. Make it right first, with no race, and then move the counting into local memory.</source>
        <translation>现在自己写一个直方图。先做到正确、没有竞争，再把计数移到局部内存中。</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Reduce in three stages: a plain loop in each work-item, a tree in each group, and an atomic or a second launch across the groups.</source>
        <translation>归约分三级进行：每个工作项内用普通循环，每组内用树，组与组之间用原子操作或第二次启动。</translation>
    </message>
    <message>
        <source>A reduction makes one value out of many: here, the sum of all pixels. In this kernel a group adds the upper half of its 256 values to the lower half, and repeats that until one is left.</source>
        <translation>归约把许多值变成一个值：这里是求所有像素之和。在这个内核中，每组把 256 个值的后一半加到前一半上，如此反复，直到只剩一个。</translation>
    </message>
    <message>
        <source>How many rounds does a group need?</source>
        <translation>每组需要多少轮？</translation>
    </message>
    <message>
        <source>Halving 256 down to 1 takes 8 rounds. There are still 255 additions, but those of one round run side by side. Each round must wait for the last, at the barrier.</source>
        <translation>从 256 减半到 1 需要 8 轮。加法仍是 255 次，但同一轮的加法可以并行。每一轮都必须在屏障处等上一轮结束。</translation>
    </message>
    <message>
        <source>8</source>
        <translation>8</translation>
    </message>
    <message>
        <source>16</source>
        <translation>16</translation>
    </message>
    <message>
        <source>128</source>
        <translation>128</translation>
    </message>
    <message>
        <source>255</source>
        <translation>255</translation>
    </message>
    <message>
        <source>There are two simpler ways. One work-item could loop over all two million pixels. Or each work-item could add its own pixel to the total, with `atomic_add`.</source>
        <translation>还有两种更简单的办法。可以让一个工作项循环遍历全部两百万个像素；也可以让每个工作项用 `atomic_add` 把自己的像素加到总和上。</translation>
    </message>
    <message>
        <source>Which is the fastest?</source>
        <translation>哪个最快？</translation>
    </message>
    <message>
        <source>One loop uses a single lane of a GPU, but suits a CPU&apos;s core. The atomics all queue at one address. The tree keeps many lanes at work, with one atomic for each group.</source>
        <translation>单个循环只用到 GPU 的一个通道，却很适合 CPU 的核心。原子操作全都在同一地址排队。树形求和让许多通道同时工作，每组只需一次原子操作。</translation>
    </message>
    <message>
        <source>One loop</source>
        <translation>单个循环</translation>
    </message>
    <message>
        <source>An atomic for each</source>
        <translation>每像素一次原子操作</translation>
    </message>
    <message>
        <source>A tree in each group</source>
        <translation>每组一棵树</translation>
    </message>
    <message>
        <source>This tree adds neighbours instead of halves: first every second work-item is busy, then every fourth. The rounds and the additions are as many as before.</source>
        <translation>这棵树把相邻的值相加，而不是前后两半：先是每两个工作项中有一个忙碌，然后是每四个中有一个。轮数和加法次数都与之前相同。</translation>
    </message>
    <message>
        <source>How many times as long do neighbours take as halves?</source>
        <translation>相邻相加的耗时是对半相加的多少倍？</translation>
    </message>
    <message>
        <source>With halves, the busy work-items stay together, and whole warps soon skip the addition. With neighbours they are spread thinly over all warps, and `%` is slow too. A CPU has no warps to keep full.</source>
        <translation>对半相加时，忙碌的工作项聚在一起，很快就有整个线程束跳过加法。相邻相加时，它们稀疏地分布在所有线程束中，而且 `%` 本身也很慢。CPU 没有需要填满的线程束。</translation>
    </message>
    <message>
        <source>Halves: `k &lt; s`</source>
        <translation>对半：`k &lt; s`</translation>
    </message>
    <message>
        <source>Neighbours: `k % (2 * s)`</source>
        <translation>相邻：`k % (2 * s)`</translation>
    </message>
    <message>
        <source>In a tree, most work-items soon only wait. So launch fewer: here each first adds up about 32 pixels in a plain loop, and only those sums go through the tree.</source>
        <translation>在树形求和中，大多数工作项很快就只剩等待。那就少启动一些：这里每个工作项先用普通循环累加约 32 个像素，只有这些部分和才进入树。</translation>
    </message>
    <message>
        <source>How many times as long does the tree alone take?</source>
        <translation>只用树的耗时是这种做法的多少倍？</translation>
    </message>
    <message>
        <source>The loop needs no barrier, keeps every lane busy, and its reads are coalesced. Now 1,024 groups pay for a tree, instead of 32,400.</source>
        <translation>循环不需要屏障，每个通道都在忙，读取也是合并的。现在只有 1,024 个组要为树付出代价，而不是 32,400 个。</translation>
    </message>
    <message>
        <source>A loop, then the tree</source>
        <translation>先循环，再用树</translation>
    </message>
    <message>
        <source>The tree alone</source>
        <translation>只用树</translation>
    </message>
    <message>
        <source>The groups&apos; sums meet in an atomic. Suppose that each group wrote its sum to an array instead, and group 0 added them up after one more `barrier`.</source>
        <translation>各组的和是通过原子操作汇总的。假如改成每组把自己的和写入一个数组，再过一次 `barrier` 之后由 0 号组把它们加起来。</translation>
    </message>
    <message>
        <source>Would that be right?</source>
        <translation>这样做对吗？</translation>
    </message>
    <message>
        <source>A barrier joins the work-items of one group, whatever its fence. Other groups may not even have started. Only the end of a launch waits for all, so use a second launch.</source>
        <translation>无论带哪种栅栏，屏障都只能同步同一组的工作项。其他组可能还没开始运行。只有一次启动结束时才会等待所有组，所以要再启动一次。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>对</translation>
    </message>
    <message>
        <source>Only with a global fence</source>
        <translation>加上全局内存栅栏才对</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不对</translation>
    </message>
    <message>
        <source>Now write a reduction yourself. Mind the last group, which has fewer pixels than work-items, and keep the barrier outside every `if`.</source>
        <translation>现在自己写一个归约。注意最后一组的像素比工作项少，并且不要把屏障放进任何 `if` 里。</translation>
    </message>
    <message>
        <source>Now write a transpose, which turns rows into columns. Then count the sectors that one warp reads and writes. Can both sides be coalesced?</source>
        <translation>现在写一个转置，把行变成列。然后数一数一个线程束读写了多少扇区。读和写能同时做到合并访问吗？</translation>
    </message>
    <message>
        <source>Mirror a picture, then brighten it: two kernels, with an image in between. Gridlens can generate one kernel that does both, in effect:
```
v = in[y * w + (w - 1 - x)];
out[y * w + x] = v * factor;
```</source>
        <translation>先镜像，再调亮：两个内核，中间还有一幅图像。Gridlens 可以生成一个同时完成两件事的内核，相当于：
```
v = in[y * w + (w - 1 - x)];
out[y * w + x] = v * factor;
```</translation>
    </message>
    <message>
        <source>The first launch writes a whole image that the second reads back, so two launches move twice the bytes. Joining them is called kernel fusion. It gains most where memory is the limit.</source>
        <translation>第一次启动写出整幅图像，第二次再把它读回，所以两次启动搬运的字节是两倍。把它们合二为一称为内核融合。瓶颈在内存时，融合的收益最大。</translation>
    </message>
    <message>
        <source>Fused: one launch</source>
        <translation>融合：一次启动</translation>
    </message>
    <message>
        <source>Now a blur stands between the two. It needs its neighbours, but it can mirror each pixel as it reads it, and brighten each result just before it writes it.</source>
        <translation>现在两者之间加了一次模糊。模糊需要邻近的像素，但它可以在读取每个像素时顺便镜像，在写出每个结果之前顺便调亮。</translation>
    </message>
    <message>
        <source>How many times as long do three launches take as the fused one?</source>
        <translation>三次启动的耗时是融合后一次启动的多少倍？</translation>
    </message>
    <message>
        <source>The timeline has one kernel for three steps, and the picture has the same bits. Fusion saves two trips through memory, but none of the arithmetic.</source>
        <translation>时间线上三个步骤只有一个内核，而图像逐位相同。融合省掉了两次往返内存，但计算一点也没有省。</translation>
    </message>
    <message>
        <source>Three launches</source>
        <translation>三次启动</translation>
    </message>
    <message>
        <source>A transpose turns rows into columns. It moves the same bytes as a mirror, and computes nothing. But where it reads, x and y have changed places:
```
x = get_global_id(0);
y = get_global_id(1);
out[y * h + x] = in[x * w + y];
```</source>
        <translation>转置把行变成列。它搬运的字节与镜像一样多，也不做任何计算。但在读取的地方，x 和 y 互换了位置：
```
x = get_global_id(0);
y = get_global_id(1);
out[y * h + x] = in[x * w + y];
```</translation>
    </message>
    <message>
        <source>Local memory is shared by the work-items of one group. Here a group reads a tile of 32 × 32 along its rows, waits at the `barrier` until the tile is whole, and writes it out along the result&apos;s rows. Lesson 10 explains the 33.</source>
        <translation>局部内存由同一组的工作项共享。这里每组沿行读入一个 32 × 32 的分块，在 `barrier` 处等到分块完整，再沿结果的行写出。为什么是 33，见第 10 课。</translation>
    </message>
    <message>
        <source>Through a tile</source>
        <translation>经过分块</translation>
    </message>
    <message>
        <source>How many times as long as a copy does the tiled kernel take?</source>
        <translation>分块内核的耗时是复制的多少倍？</translation>
    </message>
    <message>
        <source>Near 1, memory is the limit, and no cleverness is left to find. Well above 1, this device wants another kernel.</source>
        <translation>比值接近 1，说明瓶颈是内存，再没有巧办法可想。远大于 1，则说明此设备需要另一种内核。</translation>
    </message>
    <message>
        <source>Now write the tiled transpose yourself. Every work-item of a group must reach the barrier, even one beyond the picture&apos;s edge.</source>
        <translation>现在自己写分块转置。组内每个工作项都必须到达屏障，即使它位于图像边缘之外。</translation>
    </message>
    <message>
        <source>Neighbouring windows overlap. So let each group copy its 16 × 16 pixels and a rim of `r` into local memory, wait at the barrier, and add up from there.</source>
        <translation>相邻的窗口互相重叠。于是让每个组把自己的 16 × 16 个像素连同宽为 `r` 的边缘复制到局部内存，在屏障处等待，再从那里求和。</translation>
    </message>
    <message>
        <source>Which is faster at radius 4?</source>
        <translation>半径为 4 时，哪个更快？</translation>
    </message>
    <message>
        <source>A group now reads 576 pixels from global memory, not 20,736, and checks the edge only for those. But each work-item still adds up 81 values.</source>
        <translation>现在每组从全局内存读取 576 个像素，而不是 20,736 个，也只需对这些像素检查边缘。但每个工作项仍要累加 81 个值。</translation>
    </message>
    <message>
        <source>Gridlens&apos;s own kernels try three ways to use the overlap. A work-item makes a block of 8 × 6 pixels. An image object reads through the texture cache. Or a group shares its sums too in local memory.</source>
        <translation>Gridlens 自带的内核尝试了三种利用重叠的办法：一个工作项计算 8 × 6 的像素块；图像对象经由纹理缓存读取；或者一个组在局部内存中连部分和也一起共享。</translation>
    </message>
    <message>
        <source>Now write the tiled mean yourself. Load the tile with its rim, repeat the edge pixel where the rim leaves the picture, and add up from local memory.</source>
        <translation>现在自己写分块均值。连同边缘一起载入分块，边缘超出图像时重复边界像素，再从局部内存求和。</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>分支发散</translation>
    </message>
    <message>
        <source>A warp runs every side that any of its lanes takes. Let neighbouring work-items take the same side. Short branches matter little, and a kernel that waits for memory hides even longer ones.</source>
        <translation>只要有一个通道走某个分支，线程束就得执行它。要让相邻的工作项走同一分支。短分支影响很小；等待内存的内核连较长的分支也能掩盖。</translation>
    </message>
    <message>
        <source>The 32 work-items of a warp are its lanes, and they all get the same instruction. So what happens here?
```
if (x % 2 == 0) first();
else            second();
```
The warp runs both sides in turn, each with the other side&apos;s lanes switched off. That is divergence.</source>
        <translation>线程束的 32 个工作项称为它的通道，它们得到的是同一条指令。那么下面的代码会怎样？
```
if (x % 2 == 0) first();
else            second();
```
线程束会依次执行两个分支，执行一边时关闭另一边的通道。这就是分支发散。</translation>
    </message>
    <message>
        <source>This kernel adds grain by one of two long loops. It changes sides every `run` pixels along a row. Whatever `run` is, half of the work-items take each side.</source>
        <translation>这个内核用两个长循环之一给图像添加颗粒。沿着一行，每隔 `run` 个像素换一个分支。无论 `run` 是多少，两个分支各有一半工作项。</translation>
    </message>
    <message>
        <source>How many times as long do runs of 1 take as runs of 256?</source>
        <translation>每段 1 个的耗时是每段 256 个的多少倍？</translation>
    </message>
    <message>
        <source>With runs of 1, every warp pays for both loops: twice the work, not 32 times. A CPU that runs one work-item at a time pays only for the side that it takes.</source>
        <translation>每段 1 个时，每个线程束都要为两个循环付出代价：工作量是两倍，而不是 32 倍。一次只运行一个工作项的 CPU 只为它所走的分支付出代价。</translation>
    </message>
    <message>
        <source>Runs of 256</source>
        <translation>每段 256 个</translation>
    </message>
    <message>
        <source>Runs of 1</source>
        <translation>每段 1 个</translation>
    </message>
    <message>
        <source>Must a whole work-group agree, or only a warp? A group here has 256 work-items in a row, which makes eight warps of 32.</source>
        <translation>需要整个工作组走同一分支，还是只要一个线程束一致就行？这里每组是一行中的 256 个工作项，即八个 32 通道的线程束。</translation>
    </message>
    <message>
        <source>Warps go their own ways for free. Only a branch that splits a warp costs extra, and runs of 16 split every one. A GPU with 64 lanes is split by runs of 32 too.</source>
        <translation>不同的线程束各走各的路，没有额外代价。只有把一个线程束分开的分支才有代价，而每段 16 个会分开每一个线程束。在 64 通道的 GPU 上，每段 32 个也会如此。</translation>
    </message>
    <message>
        <source>Runs of 16</source>
        <translation>每段 16 个</translation>
    </message>
    <message>
        <source>Runs of 32</source>
        <translation>每段 32 个</translation>
    </message>
    <message>
        <source>Now there is one loop, and only `busy` of every 32 work-items run it. The others skip it, and have almost nothing to do.</source>
        <translation>现在只有一个循环，每 32 个工作项中只有 `busy` 个执行它。其余的跳过循环，几乎无事可做。</translation>
    </message>
    <message>
        <source>How many times as long do 32 busy lanes take as 1?</source>
        <translation>32 个通道忙碌的耗时是 1 个通道忙碌的多少倍？</translation>
    </message>
    <message>
        <source>A warp takes as long as its slowest lane, so skipping work saves time only if the whole warp skips it. A CPU saves the time of each work-item that skips.</source>
        <translation>线程束的耗时取决于最慢的通道，所以只有整个线程束都跳过，才能省下时间。在 CPU 上，每个跳过的工作项都能省下时间。</translation>
    </message>
    <message>
        <source>1 of 32 is busy</source>
        <translation>32 个中 1 个忙碌</translation>
    </message>
    <message>
        <source>All 32 are busy</source>
        <translation>32 个全部忙碌</translation>
    </message>
    <message>
        <source>Most kernels start with a branch. Take a row of 1,000 pixels, launched as 1,024 work-items: 32 warps.
```
if (x &gt;= 1000) return;
```</source>
        <translation>大多数内核都以一个分支开头。设一行有 1,000 个像素，按 1,024 个工作项启动，即 32 个线程束。
```
if (x &gt;= 1000) return;
```</translation>
    </message>
    <message>
        <source>How many of these warps diverge?</source>
        <translation>其中有多少个线程束发生发散？</translation>
    </message>
    <message>
        <source>Only the last warp has lanes on both sides: 8 inside and 24 outside. All the others agree, so the guard costs next to nothing.</source>
        <translation>只有最后一个线程束的通道分处两边：8 个在内，24 个在外。其余的线程束都一致，所以边界检查几乎没有代价。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>一个也没有</translation>
    </message>
    <message>
        <source>24</source>
        <translation>24</translation>
    </message>
    <message>
        <source>All 32</source>
        <translation>全部 32 个</translation>
    </message>
</context>
<context>
    <name>LineWords</name>
    <message>
        <source>%1-way bank conflict</source>
        <translation>%1 路存储体冲突</translation>
    </message>
    <message>
        <source>writes 1 sector, %1% used</source>
        <translation>写 1 个扇区，利用 %1%</translation>
    </message>
    <message>
        <source>reads 1 sector, %1% used</source>
        <translation>读 1 个扇区，利用 %1%</translation>
    </message>
    <message>
        <source>writes %2 sectors, %1% used</source>
        <translation>写 %2 个扇区，利用 %1%</translation>
    </message>
    <message>
        <source>reads %2 sectors, %1% used</source>
        <translation>读 %2 个扇区，利用 %1%</translation>
    </message>
    <message>
        <source>%1 atomics on one address</source>
        <translation>同一地址上 %1 次原子操作</translation>
    </message>
    <message>
        <source>reads an image object</source>
        <translation>读取图像对象</translation>
    </message>
    <message>
        <source>no bank conflict</source>
        <translation>无存储体冲突</translation>
    </message>
    <message>
        <source>%1 of %2 run it</source>
        <translation>%2 个中有 %1 个执行</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cannot filter “%1”: %2</source>
        <translation>无法处理“%1”：%2</translation>
    </message>
    <message>
        <source>A batch needs at least one step.</source>
        <translation>批处理至少需要一个步骤。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 a file</source>
        <translation>每个文件 %1</translation>
    </message>
    <message>
        <source>%1 files/s</source>
        <translation>每秒 %1 个文件</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 · %2 · %3 left</source>
        <translation>%1 · %2 · 剩余 %3</translation>
    </message>
    <message>
        <source>%1 written, %2 skipped, %3 failed</source>
        <translation>写入 %1 个，跳过 %2 个，失败 %3 个</translation>
    </message>
    <message>
        <source>Cancelled: %1, %2 left to do.</source>
        <translation>已取消：%1，还剩 %2 个未处理。</translation>
    </message>
    <message>
        <source>Stopped, because no device works: %1, %2 left to do.</source>
        <translation>没有可用的设备，已停止：%1，还剩 %2 个未处理。</translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation>完成：%1。</translation>
    </message>
    <message>
        <source>Done in %1, at %2: %3.</source>
        <translation>完成，用时 %1，%2：%3。</translation>
    </message>
    <message>
        <source>The device %1 was given up. %2</source>
        <translation>已放弃使用设备 %1。%2</translation>
    </message>
    <message>
        <source>The times of %1 leave out what its events could not time, in %2 of %3 files.</source>
        <translation>在 %3 个文件中有 %2 个，%1 的时间不含其事件无法计时的部分。</translation>
    </message>
    <message>
        <source>%2 and %3 more: %1</source>
        <translation>%2 及另外 %3 个：%1</translation>
    </message>
    <message>
        <source>%2: %1</source>
        <translation>%2：%1</translation>
    </message>
    <message>
        <source>it is not a folder.</source>
        <translation>它不是文件夹。</translation>
    </message>
    <message>
        <source>Folders are left out.</source>
        <translation>已略过文件夹。</translation>
    </message>
    <message>
        <source>Files without an image&apos;s ending are left out.</source>
        <translation>已略过扩展名不是图像的文件。</translation>
    </message>
    <message>
        <source>Cannot read the folder “%1”: %2</source>
        <translation>无法读取文件夹“%1”：%2</translation>
    </message>
    <message>
        <source>The folder “%1” holds no images. Folders inside it are not searched.</source>
        <translation>文件夹“%1”中没有图像。不会搜索其子文件夹。</translation>
    </message>
    <message>
        <source>The output folder must not be the input folder: results would replace the originals, or be taken for them. A folder inside it will do.</source>
        <translation>输出文件夹不能是输入文件夹：结果会覆盖原图，或被当成原图。可以使用其中的子文件夹。</translation>
    </message>
    <message>
        <source>Cannot write to the folder “%1”: %2</source>
        <translation>无法写入文件夹“%1”：%2</translation>
    </message>
    <message>
        <source>Cannot save “%1”: through a link, that could replace an input or another output.</source>
        <translation>无法保存“%1”：它可能通过链接覆盖某个输入或另一个输出。</translation>
    </message>
    <message>
        <source>An output whose name would clash or be too long gets another, such as “%1”.</source>
        <translation>名称冲突或过长的输出会改用别的名称，例如“%1”。</translation>
    </message>
    <message>
        <source>Images cannot be saved as &apos;%1&apos;. %2</source>
        <translation>图像不能保存为“%1”。%2</translation>
    </message>
    <message>
        <source>A shard is I/N with I from 1 to N, as in 1/4, not &apos;%1&apos;.</source>
        <translation>分片应写作 I/N，I 从 1 到 N，例如 1/4，而不是“%1”。</translation>
    </message>
    <message>
        <source>The chart is too large to export.</source>
        <translation>图表太大，无法导出。</translation>
    </message>
    <message>
        <source>A chart&apos;s file must end in .png, .svg or .pdf, and &apos;%1&apos; does not.</source>
        <translation>图表文件必须以 .png、.svg 或 .pdf 结尾，而“%1”不是。</translation>
    </message>
    <message>
        <source>The chart could not be encoded as PNG.</source>
        <translation>无法把图表编码为 PNG。</translation>
    </message>
    <message>
        <source>the file is read-only.</source>
        <translation>文件是只读的。</translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation>所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>its folder is read-only.</source>
        <translation>所在的文件夹是只读的。</translation>
    </message>
    <message>
        <source>the file is cut off before its end.</source>
        <translation>文件不完整，未到结尾就中断了。</translation>
    </message>
    <message>
        <source>the file is damaged (%1).</source>
        <translation>文件已损坏（%1）。</translation>
    </message>
    <message>
        <source>its header makes no sense</source>
        <translation>文件头无法理解</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>像素无法解码</translation>
    </message>
    <message>
        <source>this kind of file is unsupported (%1).</source>
        <translation>不支持这类文件（%1）。</translation>
    </message>
    <message>
        <source>%1-bit samples</source>
        <translation>%1 位采样</translation>
    </message>
    <message>
        <source>the image could not be encoded (%1).</source>
        <translation>无法编码图像（%1）。</translation>
    </message>
    <message>
        <source>the file or its folder does not exist.</source>
        <translation>文件或所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>it is a folder.</source>
        <translation>它是文件夹。</translation>
    </message>
    <message>
        <source>you do not have permission.</source>
        <translation>没有权限。</translation>
    </message>
    <message>
        <source>the disk is read-only.</source>
        <translation>磁盘是只读的。</translation>
    </message>
    <message>
        <source>the disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>the disk does not take a file this large.</source>
        <translation>磁盘不支持这么大的文件。</translation>
    </message>
    <message>
        <source>the system says “%1”.</source>
        <translation>系统报告“%1”。</translation>
    </message>
    <message>
        <source>it claims a size of %1 × %2</source>
        <translation>它声称的大小是 %1 × %2</translation>
    </message>
    <message>
        <source>The file opened, but may be damaged (%1).</source>
        <translation>文件已打开，但可能已损坏（%1）。</translation>
    </message>
    <message>
        <source>The Lab colours were converted to sRGB.</source>
        <translation>Lab 颜色已转换为 sRGB。</translation>
    </message>
    <message>
        <source>The CMYK colours were converted to sRGB with the file&apos;s profile.</source>
        <translation>CMYK 颜色已按文件的色彩配置文件转换为 sRGB。</translation>
    </message>
    <message>
        <source>The CMYK colours were converted to sRGB. The file has no usable colour profile, so they are approximate.</source>
        <translation>CMYK 颜色已转换为 sRGB。文件没有可用的色彩配置文件，因此颜色只是近似的。</translation>
    </message>
    <message>
        <source>it is a pipe or a device, not an ordinary file.</source>
        <translation>它是管道或设备，不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>无法打开“%1”：%2</translation>
    </message>
    <message>
        <source>Cannot save “%1”: %2</source>
        <translation>无法保存“%1”：%2</translation>
    </message>
    <message>
        <source>%1 holds one image: only the first of the %2 slices was kept.</source>
        <translation>%1 只能容纳一幅图像：%2 个切片中只保留了第一个。</translation>
    </message>
    <message>
        <source>%1 holds no transparency (alpha): the image was laid over white.</source>
        <translation>%1 不能保存透明度（Alpha）：图像已叠加在白色上。</translation>
    </message>
    <message>
        <source>This kind of file holds no colour: the image was made gray.</source>
        <translation>这类文件不能保存颜色：图像已转为灰度。</translation>
    </message>
    <message>
        <source>%1 holds no float values: they were rounded to %2 bits.</source>
        <translation>%1 不能保存浮点值：已舍入为 %2 位。</translation>
    </message>
    <message>
        <source>%1 holds no 16-bit values: they were rounded to %2 bits.</source>
        <translation>%1 不能保存 16 位值：已舍入为 %2 位。</translation>
    </message>
    <message>
        <source>%1-bit pixels</source>
        <translation>%1 位像素</translation>
    </message>
    <message>
        <source>compression method %1</source>
        <translation>压缩方法 %1</translation>
    </message>
    <message>
        <source>BMP holds at most 4 GiB, and the image is larger.</source>
        <translation>BMP 最多容纳 4 GiB，而图像更大。</translation>
    </message>
    <message>
        <source>it holds no image</source>
        <translation>其中没有图像</translation>
    </message>
    <message>
        <source>it is too short for %1 pixels</source>
        <translation>文件太短，容纳不下 %1 像素</translation>
    </message>
    <message>
        <source>it is too large: the limit for JPEG is %1 pixels a side.</source>
        <translation>图像太大：JPEG 每边最多 %1 像素。</translation>
    </message>
    <message>
        <source>lossless or hierarchical JPEG</source>
        <translation>无损或分层 JPEG</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 个通道</translation>
    </message>
    <message>
        <source>a number is malformed</source>
        <translation>有数字格式错误</translation>
    </message>
    <message>
        <source>a value is outside 0 to %1</source>
        <translation>有值超出 0 到 %1 的范围</translation>
    </message>
    <message>
        <source>The file holds several images: only the first was opened.</source>
        <translation>文件含有多幅图像：只打开了第一幅。</translation>
    </message>
    <message>
        <source>The file has no final line end: its last value may be cut off.</source>
        <translation>文件末尾没有换行：最后一个值可能不完整。</translation>
    </message>
    <message>
        <source>a part of the image is missing</source>
        <translation>图像缺少一部分</translation>
    </message>
    <message>
        <source>Only the file&apos;s small preview could be opened.</source>
        <translation>只能打开文件中的小预览图。</translation>
    </message>
    <message>
        <source>The file&apos;s %1 pages differ in size or format: only the first was opened.</source>
        <translation>文件的 %1 页大小或格式不一：只打开了第一页。</translation>
    </message>
    <message>
        <source>Only %1 of the file&apos;s %2 slices could be opened.</source>
        <translation>文件的 %2 个切片中只能打开 %1 个。</translation>
    </message>
    <message>
        <source>Extra channels that are not transparency were left out: %1.</source>
        <translation>已略过不表示透明度的额外通道：%1。</translation>
    </message>
    <message>
        <source>complex numbers</source>
        <translation>复数</translation>
    </message>
    <message>
        <source>inks other than CMYK</source>
        <translation>CMYK 以外的油墨</translation>
    </message>
    <message>
        <source>colour model %1</source>
        <translation>颜色模型 %1</translation>
    </message>
    <message>
        <source>TIFF holds at most %1 slices.</source>
        <translation>TIFF 最多容纳 %1 个切片。</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>its content is damaged or unsupported (Gridlens opens %1).</source>
        <translation>内容已损坏或不受支持（Gridlens 可以打开 %1）。</translation>
    </message>
    <message>
        <source>its ending must be one of .%1.</source>
        <translation>扩展名必须是 .%1 之一。</translation>
    </message>
    <message>
        <source>The colour profile is damaged or does not fit the pixels, and was ignored.</source>
        <translation>色彩配置文件已损坏或与像素不符，已忽略。</translation>
    </message>
    <message>
        <source>there is no image.</source>
        <translation>没有图像。</translation>
    </message>
    <message>
        <source>%1 holds at most %2 pixels a side, and the image is %3.</source>
        <translation>%1 每边最多 %2 像素，而图像是 %3。</translation>
    </message>
    <message>
        <source>it is too large: %1, and such a file holds at most %2.</source>
        <translation>文件太大：有 %1，而这类文件最多 %2。</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16.</source>
        <translation>它不是 UTF-8 或 UTF-16 文本。</translation>
    </message>
    <message>
        <source>the key “%1” is there twice</source>
        <translation>键“%1”出现了两次</translation>
    </message>
    <message>
        <source>it is cut off there</source>
        <translation>在此处中断</translation>
    </message>
    <message>
        <source>it is from a newer Gridlens: its format is %1, and this release reads format %2.</source>
        <translation>它来自较新的 Gridlens：其格式为 %1，而此版本读取格式 %2。</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>在 %1 处：%2</translation>
    </message>
    <message>
        <source>at %1: There is no such key. %2%3</source>
        <translation>在 %1 处：没有这个键。%2%3</translation>
    </message>
    <message>
        <source>a number or text</source>
        <translation>数字或文本</translation>
    </message>
    <message>
        <source> An operation&apos;s own keys go into &quot;values&quot;.</source>
        <translation>操作自己的键应放在 &quot;values&quot; 中。</translation>
    </message>
    <message>
        <source>at %1: It belongs beside &quot;values&quot;, not in it.</source>
        <translation>在 %1 处：它应与 &quot;values&quot; 并列，而不是放在其中。</translation>
    </message>
    <message>
        <source>it is not a pipeline file, which is an object with &quot;format&quot;, &quot;type&quot; and &quot;steps&quot;.</source>
        <translation>它不是流水线文件。流水线文件是含有 &quot;format&quot;、&quot;type&quot; 和 &quot;steps&quot; 的对象。</translation>
    </message>
    <message>
        <source>a list of at least one step</source>
        <translation>至少含一个步骤的列表</translation>
    </message>
    <message>
        <source>the name “%1” is not UTF-8, which JSON needs.</source>
        <translation>名称“%1”不是 UTF-8，而 JSON 要求 UTF-8。</translation>
    </message>
    <message>
        <source>a pixel format such as rgb8</source>
        <translation>像素格式，例如 rgb8</translation>
    </message>
    <message>
        <source>at most %1 pixels</source>
        <translation>至多 %1 像素</translation>
    </message>
    <message>
        <source>a work-group size such as 32x4</source>
        <translation>工作组大小，例如 32x4</translation>
    </message>
    <message>
        <source>a date such as 2026-12-24T18:00:00Z</source>
        <translation>日期，例如 2026-12-24T18:00:00Z</translation>
    </message>
    <message>
        <source>a transfer mode such as pinned</source>
        <translation>传输模式，例如 pinned</translation>
    </message>
    <message>
        <source>a size that no other cell has</source>
        <translation>与其他单元格都不同的大小</translation>
    </message>
    <message>
        <source>a list of at least one size</source>
        <translation>至少含一个大小的列表</translation>
    </message>
    <message>
        <source>larger than the point before</source>
        <translation>比前一个点更大的值</translation>
    </message>
    <message>
        <source>it holds no results. Gridlens opens its own result files, and what run and sweep print with --json.</source>
        <translation>其中没有结果。Gridlens 可以打开自己的结果文件，以及 run 和 sweep 加 --json 时的输出。</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>an object of at most %1 keys</source>
        <translation>至多含 %1 个键的对象</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>从 %1 到 %2 的数</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>下列之一：%1</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>%1 is %2, and should be %3</source>
        <translation>%1 是 %2，但应为%3</translation>
    </message>
    <message>
        <source>%1 should be %2</source>
        <translation>%1 应为%2</translation>
    </message>
    <message>
        <source>A pipeline has 1 to %1 steps, and this result has %2.</source>
        <translation>流水线可有 1 到 %1 个步骤，而此结果有 %2 个。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>It was stopped before its end.</source>
        <translation>它在结束前被停止了。</translation>
    </message>
    <message>
        <source>The device has too little memory for these steps, even on a small part of the image.</source>
        <translation>设备内存不足，即使只处理图像的一小部分，也无法运行这些步骤。</translation>
    </message>
    <message>
        <source>channel %1 of pixel (%2, %3) in slice %4 is %5, and should be %6</source>
        <translation>切片 %4 中像素 (%2, %3) 的通道 %1 是 %5，但应为 %6</translation>
    </message>
    <message>
        <source>the result is %1 %2, and should be %3 %4</source>
        <translation>结果是 %1 %2，但应为 %3 %4</translation>
    </message>
    <message>
        <source>This measurement takes one step at a time.</source>
        <translation>此测量一次只能针对一个步骤。</translation>
    </message>
    <message>
        <source>Accelerator or simulator</source>
        <translation>加速器或模拟器</translation>
    </message>
    <message>
        <source>Graphics processor (GPU)</source>
        <translation>图形处理器（GPU）</translation>
    </message>
    <message>
        <source>Main processor (CPU)</source>
        <translation>中央处理器（CPU）</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Maker</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>The software that brings OpenCL to this device.</source>
        <translation>为此设备提供 OpenCL 的软件。</translation>
    </message>
    <message>
        <source>Platform version</source>
        <translation>平台版本</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>OpenCL version</source>
        <translation>OpenCL 版本</translation>
    </message>
    <message>
        <source>Gridlens needs 1.2 or later.</source>
        <translation>Gridlens 需要 1.2 或更高版本。</translation>
    </message>
    <message>
        <source>Kernel language</source>
        <translation>内核语言</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>计算单元</translation>
    </message>
    <message>
        <source>Each runs whole work-groups, beside the others.</source>
        <translation>每个单元运行完整的工作组，各单元并行工作。</translation>
    </message>
    <message>
        <source>Top clock speed</source>
        <translation>最高时钟频率</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>最大工作组</translation>
    </message>
    <message>
        <source>%1 work-items</source>
        <translation>%1 个工作项</translation>
    </message>
    <message>
        <source>A group&apos;s width, height and depth, multiplied, may not be more.</source>
        <translation>工作组宽、高、深的乘积不得超过此值。</translation>
    </message>
    <message>
        <source>Longest sides of a group</source>
        <translation>工作组各边的上限</translation>
    </message>
    <message>
        <source>Largest image object</source>
        <translation>最大图像对象</translation>
    </message>
    <message>
        <source>Pixels that a kernel reads through a sampler.</source>
        <translation>内核通过采样器读取的像素。</translation>
    </message>
    <message>
        <source>Timer resolution</source>
        <translation>计时器分辨率</translation>
    </message>
    <message>
        <source>The smallest step of the device&apos;s clock.</source>
        <translation>设备时钟的最小步长。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>Shared with the host, so transfers cross no bus.</source>
        <translation>与主机共享，因此传输不经过总线。</translation>
    </message>
    <message>
        <source>The device&apos;s own, so images must be uploaded and downloaded.</source>
        <translation>设备独有，因此图像必须上传和下载。</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>最大缓冲区</translation>
    </message>
    <message>
        <source>A larger image runs in bands.</source>
        <translation>更大的图像会分条带运行。</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>As the driver gives it. Some leave out their largest cache.</source>
        <translation>由驱动报告。有些驱动不计入最大的一级缓存。</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>缓存行</translation>
    </message>
    <message>
        <source>Memory is read in pieces of this size, so neighbours should read neighbours.</source>
        <translation>内存按这个大小成块读取，因此相邻的工作项应读取相邻的数据。</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>Fast memory on the chip, which the work-items of one group share.</source>
        <translation>芯片上的高速内存，由同一工作组的工作项共享。</translation>
    </message>
    <message>
        <source>Shared by the work-items of one group. Here it is only ordinary memory.</source>
        <translation>由同一工作组的工作项共享。在此设备上它只是普通内存。</translation>
    </message>
    <message>
        <source>Constant memory</source>
        <translation>常量内存</translation>
    </message>
    <message>
        <source>For small tables that every work-item reads.</source>
        <translation>用于每个工作项都要读取的小型表。</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translation>纠错</translation>
    </message>
    <message>
        <source>On</source>
        <translation>已开启</translation>
    </message>
    <message>
        <source>A flipped bit in memory is repaired.</source>
        <translation>内存中翻转的位会被修复。</translation>
    </message>
    <message>
        <source>16-bit floating point</source>
        <translation>16 位浮点</translation>
    </message>
    <message>
        <source>64-bit floating point</source>
        <translation>64 位浮点</translation>
    </message>
    <message>
        <source>Writing single bytes</source>
        <translation>写入单个字节</translation>
    </message>
    <message>
        <source>Atomic sums and swaps in global memory</source>
        <translation>全局内存中的原子加法和交换</translation>
    </message>
    <message>
        <source>Atomic minima, maxima and bits in global memory</source>
        <translation>全局内存中的原子最小值、最大值和位运算</translation>
    </message>
    <message>
        <source>Atomic sums and swaps in local memory</source>
        <translation>局部内存中的原子加法和交换</translation>
    </message>
    <message>
        <source>Atomic minima, maxima and bits in local memory</source>
        <translation>局部内存中的原子最小值、最大值和位运算</translation>
    </message>
    <message>
        <source>Atomic sums and swaps of 64-bit integers</source>
        <translation>64 位整数的原子加法和交换</translation>
    </message>
    <message>
        <source>Atomic minima, maxima and bits of 64-bit integers</source>
        <translation>64 位整数的原子最小值、最大值和位运算</translation>
    </message>
    <message>
        <source>Writing to 3D image objects</source>
        <translation>写入三维图像对象</translation>
    </message>
    <message>
        <source>Reading a buffer as an image object, without a copy</source>
        <translation>把缓冲区当作图像对象读取，无需复制</translation>
    </message>
    <message>
        <source>Image objects that hold depth</source>
        <translation>存放深度的图像对象</translation>
    </message>
    <message>
        <source>Image objects with smaller copies of themselves</source>
        <translation>自带各级缩小副本的图像对象</translation>
    </message>
    <message>
        <source>Sharing buffers and textures with OpenGL</source>
        <translation>与 OpenGL 共享缓冲区和纹理</translation>
    </message>
    <message>
        <source>Waiting for OpenGL&apos;s work</source>
        <translation>等待 OpenGL 的工作完成</translation>
    </message>
    <message>
        <source>Installing beside other makers&apos; drivers</source>
        <translation>与其他厂商的驱动并存</translation>
    </message>
    <message>
        <source>Kernels compiled ahead to SPIR-V</source>
        <translation>预先编译为 SPIR-V 的内核</translation>
    </message>
    <message>
        <source>Kernels compiled ahead to SPIR</source>
        <translation>预先编译为 SPIR 的内核</translation>
    </message>
    <message>
        <source>Exchanging values between work-items that run in step</source>
        <translation>在同步执行的工作项之间交换数值</translation>
    </message>
    <message>
        <source>Recording commands to replay them</source>
        <translation>录制命令以便重放</translation>
    </message>
    <message>
        <source>An identifier that other APIs know too</source>
        <translation>其他 API 也能识别的标识符</translation>
    </message>
    <message>
        <source>Telling the device&apos;s place on the PCI bus</source>
        <translation>报告设备在 PCI 总线上的位置</translation>
    </message>
    <message>
        <source>Using memory from another API, such as Vulkan</source>
        <translation>使用来自其他 API（如 Vulkan）的内存</translation>
    </message>
    <message>
        <source>Taking such memory as a file descriptor</source>
        <translation>以文件描述符的形式接收这类内存</translation>
    </message>
    <message>
        <source>Reusable signals between queues</source>
        <translation>队列之间可重复使用的信号量</translation>
    </message>
    <message>
        <source>Signals shared with another API</source>
        <translation>与其他 API 共享的信号量</translation>
    </message>
    <message>
        <source>Taking such signals as file descriptors</source>
        <translation>以文件描述符的形式接收这类信号量</translation>
    </message>
    <message>
        <source>Fast dot products of small integers</source>
        <translation>小整数的快速点积</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s compiler options, such as a register limit</source>
        <translation>NVIDIA 的编译器选项，例如寄存器上限</translation>
    </message>
    <message>
        <source>Telling the warp size and compute capability</source>
        <translation>报告线程束大小和计算能力</translation>
    </message>
    <message>
        <source>Unrolling loops on request</source>
        <translation>按要求展开循环</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s options for copies</source>
        <translation>NVIDIA 的复制选项</translation>
    </message>
    <message>
        <source>Choosing where a buffer lives</source>
        <translation>选择缓冲区的存放位置</translation>
    </message>
    <message>
        <source>Telling the wavefront size and the board&apos;s name</source>
        <translation>报告波前大小和板卡名称</translation>
    </message>
    <message>
        <source>AMD&apos;s instructions for packed pixels</source>
        <translation>AMD 用于打包像素的指令</translation>
    </message>
    <message>
        <source>Intel&apos;s exchanges and block reads within a subgroup</source>
        <translation>Intel 的子组内交换和块读取</translation>
    </message>
    <message>
        <source>Pointers that host and device share</source>
        <translation>主机与设备共享的指针</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Takes no time</source>
        <translation>不耗时</translation>
    </message>
    <message>
        <source>Measured speeds</source>
        <translation>实测速度</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Bytes read and written within the device. No filter is faster.</source>
        <translation>在设备内部读写的字节。没有滤波器能比它更快。</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>From the host to the device.</source>
        <translation>从主机到设备。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>From the device to the host.</source>
        <translation>从设备到主机。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>A kernel with one work-item. No run is shorter.</source>
        <translation>只有一个工作项的内核。没有运行能比它更短。</translation>
    </message>
    <message>
        <source>The time of %1 is near the timer&apos;s resolution of %2. A larger image gives a better figure.</source>
        <translation>%1 的时间已接近计时器 %2 的分辨率。用更大的图像可得到更可靠的数字。</translation>
    </message>
    <message>
        <source>This computer is noisy: even the middle half of the times runs from %1 to %2. Other programs may be using the device.</source>
        <translation>这台计算机干扰较大：即使居中的一半时间也从 %1 到 %2 不等。可能有其他程序正在使用设备。</translation>
    </message>
    <message>
        <source>The device can run these steps on no size of the series.</source>
        <translation>设备无法在此系列的任何大小上运行这些步骤。</translation>
    </message>
    <message>
        <source>after %1, %2</source>
        <translation>在 %1 之后，%2</translation>
    </message>
    <message>
        <source>One run takes about %1, which is too slow for a sweep even on a part of the image. Choose a faster variant or smaller values.</source>
        <translation>一次运行约需 %1，即使只用图像的一部分，也慢得无法扫描。请选择更快的变体或更小的参数值。</translation>
    </message>
    <message>
        <source>The whole image would take too long or too much memory, so the times are for a part of %1 pixels.</source>
        <translation>整幅图像耗时太长或占用内存太多，因此这些时间针对的是 %1 像素的一部分。</translation>
    </message>
    <message>
        <source>The device has too little memory for this variant.</source>
        <translation>设备内存不足，无法运行此变体。</translation>
    </message>
    <message>
        <source>No variant agrees with the CPU reference on this device: %1.</source>
        <translation>在此设备上，没有一个变体与 CPU 参考结果一致：%1。</translation>
    </message>
    <message>
        <source>The search takes one step at a time.</source>
        <translation>搜索一次只能针对一个步骤。</translation>
    </message>
    <message>
        <source>on %1 with wg=%2, %3</source>
        <translation>在 %1 上使用 wg=%2 时，%3</translation>
    </message>
    <message>
        <source>There is no home folder to save the fastest choices in.</source>
        <translation>没有主文件夹，无法保存最快配置。</translation>
    </message>
    <message>
        <source>%1 is from a newer Gridlens, and is left as it is.</source>
        <translation>%1 来自较新的 Gridlens，未作改动。</translation>
    </message>
    <message>
        <source>No OpenCL device was found.</source>
        <translation>未找到 OpenCL 设备。</translation>
    </message>
    <message>
        <source>No device matches &apos;%1&apos;. The devices are %2.</source>
        <translation>没有与“%1”匹配的设备。现有设备：%2。</translation>
    </message>
    <message>
        <source>This computer ran out of memory.</source>
        <translation>这台计算机的内存已耗尽。</translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation>意外故障：%1</translation>
    </message>
    <message>
        <source>This computer could not spare %1 of memory.</source>
        <translation>这台计算机无法腾出 %1 内存。</translation>
    </message>
    <message>
        <source>The image needs %1 of memory, and only %2 is free.</source>
        <translation>图像需要 %1 内存，而空闲的只有 %2。</translation>
    </message>
    <message>
        <source>An image of %1 has no pixels.</source>
        <translation>%1 的图像没有像素。</translation>
    </message>
    <message>
        <source>%1 pixels is too large: the limit is %2 gigapixels, and %3 pixels a side.</source>
        <translation>%1 像素太大：上限为 %2 吉像素，且每边 %3 像素。</translation>
    </message>
    <message>
        <source>%1=%2 has a comma in it. Write numbers with a decimal point, and without separators.</source>
        <translation>%1=%2 中含有逗号。数字请用小数点，不要加分隔符。</translation>
    </message>
    <message>
        <source>%1 cannot be &apos;%2&apos;. %3</source>
        <translation>%1 不能是“%2”。%3</translation>
    </message>
    <message>
        <source>%1 must be %2, not &apos;%3&apos;.</source>
        <translation>%1 必须是%2，而不是“%3”。</translation>
    </message>
    <message>
        <source>one of %1, or %2</source>
        <translation>下列之一：%1，或者%2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>从 %1 到 %2 的整数</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>%1 float</source>
        <translation>%1 浮点</translation>
    </message>
    <message>
        <source>%1 %2-bit</source>
        <translation>%1 %2 位</translation>
    </message>
    <message>
        <source>There is no pixel format &apos;%1&apos;. %2</source>
        <translation>没有像素格式“%1”。%2</translation>
    </message>
    <message>
        <source>%1 work-item</source>
        <translation>%1 个工作项</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>%1 个组</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 个组</translation>
    </message>
    <message>
        <source>all in one line</source>
        <translation>全部排成一行</translation>
    </message>
    <message>
        <source>%1 per row, %2</source>
        <translation>每行 %1，%2</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>共 %1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>共 %1 行</translation>
    </message>
    <message>
        <source>no idle work-items</source>
        <translation>没有空闲工作项</translation>
    </message>
    <message>
        <source>%1 idle work-item</source>
        <translation>%1 个空闲工作项</translation>
    </message>
    <message>
        <source>%1 idle work-items</source>
        <translation>%1 个空闲工作项</translation>
    </message>
    <message>
        <source>%1 per row (%2%)</source>
        <translation>每行 %1（%2%）</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1（%2%）</translation>
    </message>
    <message>
        <source>the driver chooses the groups</source>
        <translation>由驱动划分工作组</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Timed by the host clock, because this device&apos;s event times cannot be right. The times include the cost of each call.</source>
        <translation>此设备的事件时间不可信，因此改用主机时钟计时。时间中包含每次调用的开销。</translation>
    </message>
    <message>
        <source>The image is too large for the device, so it ran in %1 bands. The times are their sums.</source>
        <translation>图像对设备来说太大，因此分成 %1 个条带运行。时间是各条带之和。</translation>
    </message>
    <message>
        <source>Each step had its own round trip, which moves nothing where the device shares the host&apos;s memory. Another transfer mode copies.</source>
        <translation>每个步骤各往返一次；设备与主机共享内存时，这不会搬运任何数据。换一种传输模式才会复制。</translation>
    </message>
    <message>
        <source>Each step had its own round trip. The transfer times are the sums.</source>
        <translation>每个步骤各往返一次。传输时间是各次之和。</translation>
    </message>
    <message>
        <source>The work is long, so it was launched in %1 regions. The device time is their sum.</source>
        <translation>工作耗时较长，因此分 %1 个区域启动。设备时间是各区域之和。</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;? The choices are: %2.</source>
        <translation>是不是想用“%1”？可选的有：%2。</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>可选的有：%1。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Pageable host memory</source>
        <translation>可分页主机内存</translation>
    </message>
    <message>
        <source>Pinned host memory</source>
        <translation>锁页主机内存</translation>
    </message>
    <message>
        <source>Mapped device buffer</source>
        <translation>映射的设备缓冲区</translation>
    </message>
    <message>
        <source>Host pointer</source>
        <translation>主机指针</translation>
    </message>
    <message>
        <source>There is no transfer mode &apos;%1&apos;. %2</source>
        <translation>没有传输模式“%1”。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a work-group size. Use one to three whole numbers from 1 up to the device&apos;s limit (256, 32x4, 8x8x4), driver or auto.</source>
        <translation>“%1”不是工作组大小。请使用一到三个整数，范围从 1 到设备上限（256、32x4、8x8x4），或 driver、auto。</translation>
    </message>
    <message>
        <source>A work-group of %1 has %2 work-items, and this device allows at most %3.</source>
        <translation>%1 的工作组有 %2 个工作项，而此设备最多允许 %3 个。</translation>
    </message>
    <message>
        <source>A work-group of %1 has %2 work-items along %3, and this device allows at most %4 there.</source>
        <translation>%1 的工作组在 %3 方向有 %2 个工作项，而此设备在该方向最多允许 %4 个。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>The sum of this image and a second one.</source>
        <translation>此图像与第二幅图像之和。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>There is no operation &apos;%1&apos;. %2</source>
        <translation>没有操作“%1”。%2</translation>
    </message>
    <message>
        <source>There is no step to run.</source>
        <translation>没有可运行的步骤。</translation>
    </message>
    <message>
        <source>Step %1 (%2): %3</source>
        <translation>第 %1 步（%2）：%3</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目标格式</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换格式</translation>
    </message>
    <message>
        <source>The same picture in another pixel format.</source>
        <translation>同一画面，换一种像素格式。</translation>
    </message>
    <message>
        <source>Convolve</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>A matrix of weights, laid over the window around each pixel.</source>
        <translation>把权重矩阵叠加在每个像素周围的窗口上。</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>rows of weights such as &apos;1 2 1; 2 4 2; 1 2 1&apos;</source>
        <translation>若干行权重，例如“1 2 1; 2 4 2; 1 2 1”</translation>
    </message>
    <message>
        <source>Unrolled: a window in registers</source>
        <translation>展开：窗口放在寄存器中</translation>
    </message>
    <message>
        <source>The same image. No filter can be faster.</source>
        <translation>图像不变。没有滤波器能比它更快。</translation>
    </message>
    <message>
        <source>Naive: one byte per work-item</source>
        <translation>朴素：每个工作项一个字节</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Mirrored left to right.</source>
        <translation>左右镜像。</translation>
    </message>
    <message>
        <source>Flip both ways</source>
        <translation>双向翻转</translation>
    </message>
    <message>
        <source>Mirrored both ways: a half turn.</source>
        <translation>上下左右都镜像：即旋转半周。</translation>
    </message>
    <message>
        <source>Two-pass: one flip, then the other</source>
        <translation>两遍：先翻一个方向，再翻另一个</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Mirrored top to bottom.</source>
        <translation>上下镜像。</translation>
    </message>
    <message>
        <source>in-place needs a result of the input&apos;s type, but %1 would become %2.</source>
        <translation>in-place 要求结果与输入类型相同，但 %1 会变成 %2。</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Each stored value times the factor, plus the offset.</source>
        <translation>每个存储值乘以系数，再加上偏移。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>As the input</source>
        <translation>与输入相同</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 位</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 位</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>In-place: naive in one buffer</source>
        <translation>原地：朴素，只用一个缓冲区</translation>
    </message>
    <message>
        <source>Gaussian blur</source>
        <translation>高斯模糊</translation>
    </message>
    <message>
        <source>A mean around each pixel, in which nearer pixels weigh more.</source>
        <translation>每个像素周围的均值，越近的像素权重越大。</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>标准差 σ</translation>
    </message>
    <message>
        <source>This kernel launches one work-group for each tile, so it must know their size. The driver does not tell which it chooses.</source>
        <translation>此内核为每个分块启动一个工作组，因此必须知道工作组的大小，而驱动不会告知它的选择。</translation>
    </message>
    <message>
        <source>A tile takes %1 of local memory, and this device has %2.</source>
        <translation>一个分块需要 %1 局部内存，而此设备只有 %2。</translation>
    </message>
    <message>
        <source>Naive: one pixel per work-item</source>
        <translation>朴素：每个工作项一个像素</translation>
    </message>
    <message>
        <source>Local: a tile in local memory</source>
        <translation>局部：分块放入局部内存</translation>
    </message>
    <message>
        <source>Rows: long loops for a CPU</source>
        <translation>按行：适合 CPU 的长循环</translation>
    </message>
    <message>
        <source>Vector: 16 bytes per access</source>
        <translation>向量：每次访问 16 字节</translation>
    </message>
    <message>
        <source>Linear (mean)</source>
        <translation>线性滤波（均值）</translation>
    </message>
    <message>
        <source>The mean of the square window around each pixel.</source>
        <translation>每个像素周围方形窗口的均值。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Block: 8 × 6 pixels per work-item</source>
        <translation>块：每个工作项 8 × 6 像素</translation>
    </message>
    <message>
        <source>Image: read through a sampler</source>
        <translation>图像：通过采样器读取</translation>
    </message>
    <message>
        <source>This device has no image objects.</source>
        <translation>此设备不支持图像对象。</translation>
    </message>
    <message>
        <source>This device&apos;s image objects hold at most %1 × %2 pixels in %3 slices, and the image is %4.</source>
        <translation>此设备的图像对象最多容纳 %1 × %2 像素、%3 个切片，而图像是 %4。</translation>
    </message>
    <message>
        <source>Flat: naive on a 1D grid</source>
        <translation>平铺：朴素，用一维网格</translation>
    </message>
    <message>
        <source>This step needs a second image, and its &apos;%1&apos; names none.</source>
        <translation>此步骤需要第二幅图像，但其“%1”没有指定。</translation>
    </message>
    <message>
        <source>The second image must be %1 %2, as the step&apos;s input is, but &apos;%3&apos; is %4 %5.</source>
        <translation>第二幅图像必须与此步骤的输入一样是 %1 %2，但“%3”是 %4 %5。</translation>
    </message>
    <message>
        <source>%1 has no variant &apos;%2&apos;. %3</source>
        <translation>%1 没有变体“%2”。%3</translation>
    </message>
    <message>
        <source>%1 has no key &apos;%2&apos;. %3</source>
        <translation>%1 没有键“%2”。%3</translation>
    </message>
    <message>
        <source>Scan convert</source>
        <translation>扫描转换</translation>
    </message>
    <message>
        <source>Ultrasound scan lines to a sector, or a stack of them to a volume.</source>
        <translation>把超声扫描线转换为扇形，或把一叠扫描线转换为体数据。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始半径</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>俯仰角</translation>
    </message>
    <message>
        <source>Table: places worked out once</source>
        <translation>查表：位置只计算一次</translation>
    </message>
    <message>
        <source>The table counts samples in 32 bits, and this scan has more.</source>
        <translation>此表用 32 位对采样计数，而这次扫描的采样更多。</translation>
    </message>
    <message>
        <source>A scan may have %1 lines, rows and slices, and this one is %2.</source>
        <translation>一次扫描的线数、行数和切片数各自最多为 %1，而这次是 %2。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Weighs the colour</source>
        <translation>对颜色加权</translation>
    </message>
    <message>
        <source>Separate channel</source>
        <translation>独立通道</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>A double quote is not closed in &apos;%1&apos;.</source>
        <translation>“%1”中有未闭合的双引号。</translation>
    </message>
    <message>
        <source>The comma in &apos;%1,%2&apos; starts a new key. Write numbers with a decimal point (1.5), and work-group sizes with an x (32x4).</source>
        <translation>“%1,%2”中的逗号表示开始一个新的键。数字请用小数点（1.5），工作组大小请用 x（32x4）。</translation>
    </message>
    <message>
        <source>Expected key=value after &apos;%1:&apos;, not &apos;%2&apos;.</source>
        <translation>“%1:”之后应为 key=value，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 is given twice in &apos;%2&apos;.</source>
        <translation>%1 在“%2”中出现了两次。</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>Rows become columns.</source>
        <translation>行变为列。</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>锐化</translation>
    </message>
    <message>
        <source>Emboss</source>
        <translation>浮雕</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>The matrix&apos;s row &apos;%1&apos; has commas between only some of its numbers. Write numbers with a decimal point.</source>
        <translation>矩阵的行“%1”只在部分数字之间有逗号。数字请用小数点。</translation>
    </message>
    <message>
        <source>A weight of the matrix must be a number from %1 to %2, not &apos;%3&apos;.</source>
        <translation>矩阵的权重必须是从 %1 到 %2 的数，而不是“%3”。</translation>
    </message>
    <message>
        <source>The matrix&apos;s rows must be equally long, but row 1 has %1 weights and row %2 has %3.</source>
        <translation>矩阵各行必须等长，但第 1 行有 %1 个权重，第 %2 行有 %3 个。</translation>
    </message>
    <message>
        <source>A matrix must be 1, 3, 5 or 7 weights wide and high, and this one is %1 × %2. Put &apos;;&apos; between its rows.</source>
        <translation>矩阵的宽和高必须是 1、3、5 或 7，而此矩阵是 %1 × %2。行与行之间请用“;”分隔。</translation>
    </message>
    <message>
        <source>matrix cannot be &apos;%1&apos;. %2 Or give rows of weights, such as &apos;1 2 1; 2 4 2; 1 2 1&apos;.</source>
        <translation>matrix 不能是“%1”。%2也可以给出若干行权重，例如“1 2 1; 2 4 2; 1 2 1”。</translation>
    </message>
    <message>
        <source>There is not enough memory for the device&apos;s buffers. Close other programs that use it, and run again (%1 gave %2).</source>
        <translation>没有足够的内存供设备的缓冲区使用。请关闭其他使用该设备的程序后重新运行（%1 返回 %2）。</translation>
    </message>
    <message>
        <source>The device ran out of resources or stopped answering. The next run starts it afresh (%1 gave %2).</source>
        <translation>设备资源耗尽或不再响应。下次运行时会重新启动它（%1 返回 %2）。</translation>
    </message>
    <message>
        <source>The device&apos;s driver reported a failure (%1 gave %2).</source>
        <translation>设备的驱动报告了故障（%1 返回 %2）。</translation>
    </message>
    <message>
        <source>The device %1 is no longer there.</source>
        <translation>设备 %1 已不存在。</translation>
    </message>
    <message>
        <source>OCL_ICD_VENDORS sends the OpenCL loader to %1, which holds no loader entry (.icd file).</source>
        <translation>OCL_ICD_VENDORS 让 OpenCL 加载器到 %1 查找，但那里没有加载器条目（.icd 文件）。</translation>
    </message>
    <message>
        <source>%1 holds no loader entry (.icd file), so no OpenCL driver is registered.</source>
        <translation>%1 中没有加载器条目（.icd 文件），因此没有注册任何 OpenCL 驱动。</translation>
    </message>
    <message>
        <source>%1 names the driver %2, which is not installed.</source>
        <translation>%1 指定了驱动 %2，但它没有安装。</translation>
    </message>
    <message>
        <source>This computer has a GPU from %1, but not its OpenCL driver.</source>
        <translation>这台计算机有 %1 的 GPU，但没有它的 OpenCL 驱动。</translation>
    </message>
    <message>
        <source>The %1 driver is registered, but finds no GPU. Restart after a driver update, check that you are in the groups video and render, and pass the GPU to a container.</source>
        <translation>%1 驱动已注册，但找不到 GPU。更新驱动后请重启；确认你属于 video 和 render 用户组；在容器中则需传入 GPU。</translation>
    </message>
    <message>
        <source>If registering it does not help, install it again.</source>
        <translation>如果注册后仍无效，请重新安装。</translation>
    </message>
    <message>
        <source>To run on any CPU, install the PoCL driver.</source>
        <translation>要在任意 CPU 上运行，请安装 PoCL 驱动。</translation>
    </message>
    <message>
        <source>The %1 driver (%2) is installed, but not registered with the OpenCL loader.</source>
        <translation>%1 驱动（%2）已安装，但没有向 OpenCL 加载器注册。</translation>
    </message>
    <message>
        <source>This computer shows no GPU from NVIDIA, AMD or Intel, and has no OpenCL driver for one.</source>
        <translation>这台计算机上没有发现 NVIDIA、AMD 或 Intel 的 GPU，也没有相应的 OpenCL 驱动。</translation>
    </message>
    <message>
        <source>Some commands are left out, because their times cannot be right.</source>
        <translation>有些命令的时间不可信，已略去。</translation>
    </message>
    <message>
        <source>Upload and download are timed by the host clock, because this device&apos;s events cannot time this mode.</source>
        <translation>此设备的事件无法为这种模式计时，因此上传和下载改用主机时钟计时。</translation>
    </message>
    <message>
        <source>The device refused a work-group of %1: its limit for the kernel %2 is %3 work-items.</source>
        <translation>设备拒绝了 %1 的工作组：它对内核 %2 的上限是 %3 个工作项。</translation>
    </message>
    <message>
        <source>There is no kernel file %1.</source>
        <translation>没有内核文件 %1。</translation>
    </message>
    <message>
        <source>The device&apos;s compiler could not build the kernel %1 (%2).</source>
        <translation>设备的编译器无法构建内核 %1（%2）。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a sample. Write sample:NAME[:WxH[xD][:FORMAT]], as in sample:noise:640x480:rgb8.</source>
        <translation>“%1”不是示例。请写作 sample:NAME[:WxH[xD][:FORMAT]]，例如 sample:noise:640x480:rgb8。</translation>
    </message>
    <message>
        <source>There is no sample &apos;%1&apos;. %2</source>
        <translation>没有示例“%1”。%2</translation>
    </message>
    <message>
        <source>the input of step %1</source>
        <translation>第 %1 步的输入</translation>
    </message>
    <message>
        <source>The kernel makes other pixels each time it runs, so no work-group size can be checked. It may have a race.</source>
        <translation>此内核每次运行得到的像素都不同，因此无法核对任何工作组大小。它可能存在数据竞争。</translation>
    </message>
    <message>
        <source>Your kernel has no CPU reference.</source>
        <translation>你的内核没有 CPU 参考结果。</translation>
    </message>
    <message>
        <source>This step needs a kernel. Give it a file, as in kernel:file=invert.cl</source>
        <translation>此步骤需要一个内核。请指定文件，例如 kernel:file=invert.cl</translation>
    </message>
    <message>
        <source>A kernel with a barrier needs work-groups that are one slice deep.</source>
        <translation>含有屏障的内核要求工作组的深度只有一个切片。</translation>
    </message>
    <message>
        <source>Your kernel</source>
        <translation>你的内核</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line %1 of %2: %3</source>
        <translation>%2 第 %1 行：%3</translation>
    </message>
    <message>
        <source>Write a name, a minimum, a maximum and a default, as in &apos;// param strength 0 4 1&apos;.</source>
        <translation>请写出名称、最小值、最大值和默认值，例如“// param strength 0 4 1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a key of the step itself. Choose another name.</source>
        <translation>“%1”是步骤本身的键。请换一个名称。</translation>
    </message>
    <message>
        <source>There is already a parameter &apos;%1&apos;.</source>
        <translation>已经有参数“%1”了。</translation>
    </message>
    <message>
        <source>The minimum of &apos;%1&apos; must be below its maximum, and its default between them.</source>
        <translation>“%1”的最小值必须小于最大值，默认值必须在两者之间。</translation>
    </message>
    <message>
        <source>A kernel can have at most %1 parameters.</source>
        <translation>一个内核最多可有 %1 个参数。</translation>
    </message>
    <message>
        <source>The kernel must take %1 arguments, with one float for each &apos;// param&apos; line: %2</source>
        <translation>内核必须接受 %1 个参数，每个“// param”行对应一个 float：%2</translation>
    </message>
    <message>
        <source>Argument %1 must be &apos;%2&apos;.</source>
        <translation>第 %1 个参数必须是“%2”。</translation>
    </message>
    <message>
        <source>A user&apos;s kernel runs only in the helper process.</source>
        <translation>用户的内核只在辅助进程中运行。</translation>
    </message>
    <message>
        <source>The device gave up on your kernel (%1). It may read or write outside the image, or run for longer than the driver allows.</source>
        <translation>设备中止了你的内核（%1）。它可能读写了图像之外的内存，或运行时间超过了驱动的限制。</translation>
    </message>
    <message>
        <source>This image does not fit the device whole, and an exported program does not work in bands. Export with a smaller image.</source>
        <translation>设备无法一次容纳整幅图像，而导出的程序不会分条带运行。请用较小的图像导出。</translation>
    </message>
    <message>
        <source>“%1” is there already, so nothing was written. Choose another folder, or give --overwrite.</source>
        <translation>“%1”已存在，因此未写入任何内容。请另选文件夹，或加上 --overwrite。</translation>
    </message>
    <message>
        <source>Cannot make the folder “%1”: %2.</source>
        <translation>无法创建文件夹“%1”：%2。</translation>
    </message>
    <message>
        <source>some words</source>
        <translation>非空文本</translation>
    </message>
    <message>
        <source>a list of %1 to %2 items</source>
        <translation>含 %1 到 %2 项的列表</translation>
    </message>
    <message>
        <source>the name of a file, from the lesson&apos;s folder</source>
        <translation>文件名（相对于课程所在的文件夹）</translation>
    </message>
    <message>
        <source>a list with a step that is switched on</source>
        <translation>含有已启用步骤的列表</translation>
    </message>
    <message>
        <source>above the number before it</source>
        <translation>比前一个数更大的数</translation>
    </message>
    <message>
        <source>it is not a lesson file, which is an object whose &quot;type&quot; is &quot;lesson&quot;.</source>
        <translation>它不是课程文件。课程文件是 &quot;type&quot; 为 &quot;lesson&quot; 的对象。</translation>
    </message>
    <message>
        <source>at %1: It needs a recording of this step&apos;s settings.</source>
        <translation>在 %1 处：需要一份按此步骤的设置预先记录的结果。</translation>
    </message>
    <message>
        <source>Your kernel runs in the program gridlens-runner, which is missing from %1.</source>
        <translation>你的内核在 gridlens-runner 程序中运行，但 %1 中缺少该程序。</translation>
    </message>
    <message>
        <source>Your kernel was stopped at the time limit of %1 s. Look for a loop that never ends, or raise the limit.</source>
        <translation>你的内核达到 %1 秒的时限，已被停止。请检查是否有死循环，或放宽时限。</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>退出状态 %1</translation>
    </message>
    <message>
        <source>Your kernel crashed (%1). It may read or write outside the image, or outside an array.</source>
        <translation>你的内核崩溃了（%1）。它可能读写了图像或数组之外的内存。</translation>
    </message>
    <message>
        <source>The helper process that builds and runs your kernel ended unexpectedly (%1).</source>
        <translation>构建并运行你的内核的辅助进程意外结束了（%1）。</translation>
    </message>
    <message>
        <source>A race with line %1: two work-items write to the same place, and either may be last.</source>
        <translation>与第 %1 行存在数据竞争：两个工作项写入同一位置，谁后写入并不确定。</translation>
    </message>
    <message>
        <source>A race with line %1: one work-item reads what another writes, and either may be first.</source>
        <translation>与第 %1 行存在数据竞争：一个工作项读取另一个写入的内容，谁先谁后并不确定。</translation>
    </message>
    <message>
        <source>A stray write, outside the image.</source>
        <translation>越界写入：超出了图像。</translation>
    </message>
    <message>
        <source>A stray write, outside an array.</source>
        <translation>越界写入：超出了数组。</translation>
    </message>
    <message>
        <source>A stray read, outside the image.</source>
        <translation>越界读取：超出了图像。</translation>
    </message>
    <message>
        <source>A stray read, outside an array.</source>
        <translation>越界读取：超出了数组。</translation>
    </message>
    <message>
        <source>An index lies outside its array.</source>
        <translation>索引超出了数组的范围。</translation>
    </message>
    <message>
        <source>Not all work-items of the group reach this barrier.</source>
        <translation>并非组内所有工作项都会到达此屏障。</translation>
    </message>
    <message>
        <source>Oclgrind cannot run this kernel: %1</source>
        <translation>Oclgrind 无法运行此内核：%1</translation>
    </message>
    <message>
        <source>The helper process that runs your kernel cannot be reached: %1.</source>
        <translation>无法连接运行你的内核的辅助进程：%1。</translation>
    </message>
    <message>
        <source>The helper process gave a damaged answer. Your kernel may write outside the image.</source>
        <translation>辅助进程返回的数据已损坏。你的内核可能写到了图像之外。</translation>
    </message>
    <message>
        <source>The kernel %1 is empty.</source>
        <translation>内核 %1 是空的。</translation>
    </message>
    <message>
        <source>The two pictures differ in size or format.</source>
        <translation>两幅图像的大小或格式不同。</translation>
    </message>
    <message>
        <source>The two pictures differ in %1 samples.</source>
        <translation>两幅图像有 %1 个采样不同。</translation>
    </message>
    <message>
        <source>Both make the same picture.</source>
        <translation>两者生成的图像相同。</translation>
    </message>
    <message>
        <source>Both make the same picture, but for rounding.</source>
        <translation>除舍入误差外，两者生成的图像相同。</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>Find the device</source>
        <translation>查找设备</translation>
    </message>
    <message>
        <source>Which drivers and devices are there, and what can they do?</source>
        <translation>有哪些驱动和设备，它们能做什么？</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开设备</translation>
    </message>
    <message>
        <source>A context holds the objects, and a queue takes the commands.</source>
        <translation>上下文容纳各个对象，队列接收命令。</translation>
    </message>
    <message>
        <source>Check its clock</source>
        <translation>检查设备时钟</translation>
    </message>
    <message>
        <source>Gridlens tests the device&apos;s times. Other programs need not.</source>
        <translation>Gridlens 会检验设备报告的时间。其他程序不必如此。</translation>
    </message>
    <message>
        <source>Make buffers</source>
        <translation>创建缓冲区</translation>
    </message>
    <message>
        <source>Memory for the images. It serves every later run.</source>
        <translation>存放图像的内存，之后每次运行都可沿用。</translation>
    </message>
    <message>
        <source>Build the kernel</source>
        <translation>构建内核</translation>
    </message>
    <message>
        <source>The driver compiles the kernel while the program runs.</source>
        <translation>驱动在程序运行时编译内核。</translation>
    </message>
    <message>
        <source>Warm up</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>An untimed launch, as drivers compile again at the first one.</source>
        <translation>一次不计时的启动，因为驱动会在首次启动时再次编译。</translation>
    </message>
    <message>
        <source>The image goes to where the device can read it.</source>
        <translation>把图像送到设备能读取的地方。</translation>
    </message>
    <message>
        <source>The host sets the arguments, and queues the kernel.</source>
        <translation>主机设置参数，并把内核放入队列。</translation>
    </message>
    <message>
        <source>The result comes back. A call that waits here also waits for the kernel.</source>
        <translation>取回结果。在此等待的调用也会等待内核完成。</translation>
    </message>
    <message>
        <source>Wait, read times</source>
        <translation>等待并读取时间</translation>
    </message>
    <message>
        <source>The host waits for the device, and asks how long it took.</source>
        <translation>主机等待设备完成，并查询所用的时间。</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>Each object that was created is given back.</source>
        <translation>归还创建过的每个对象。</translation>
    </message>
    <message>
        <source>Lists the platforms: one for each installed driver.</source>
        <translation>列出平台：每个已安装的驱动对应一个。</translation>
    </message>
    <message>
        <source>Asks a platform for one fact about itself.</source>
        <translation>查询平台的一项信息。</translation>
    </message>
    <message>
        <source>Lists the devices that a platform offers.</source>
        <translation>列出平台提供的设备。</translation>
    </message>
    <message>
        <source>Asks a device for one fact, such as a limit.</source>
        <translation>查询设备的一项信息，例如某个上限。</translation>
    </message>
    <message>
        <source>Opens the device. Buffers and programs live in the context.</source>
        <translation>打开设备。缓冲区和程序都存在于上下文中。</translation>
    </message>
    <message>
        <source>Makes a queue, whose commands the device runs in order.</source>
        <translation>创建队列，设备按顺序执行其中的命令。</translation>
    </message>
    <message>
        <source>Reserves memory that kernels can reach.</source>
        <translation>预留内核可以访问的内存。</translation>
    </message>
    <message>
        <source>Makes a part of a buffer look like a whole one.</source>
        <translation>让缓冲区的一部分可当作完整的缓冲区使用。</translation>
    </message>
    <message>
        <source>Reserves an image object, which a sampler can read.</source>
        <translation>预留可由采样器读取的图像对象。</translation>
    </message>
    <message>
        <source>Hands the kernel&apos;s text to the driver.</source>
        <translation>把内核的源码交给驱动。</translation>
    </message>
    <message>
        <source>Hands the driver a program that it compiled before.</source>
        <translation>把驱动以前编译好的程序交给它。</translation>
    </message>
    <message>
        <source>Compiles the program for this device.</source>
        <translation>为此设备编译程序。</translation>
    </message>
    <message>
        <source>Fetches the compiler&apos;s messages.</source>
        <translation>获取编译器的消息。</translation>
    </message>
    <message>
        <source>Fetches the compiled program, to keep or to show.</source>
        <translation>获取编译后的程序，以便保存或显示。</translation>
    </message>
    <message>
        <source>Picks one kernel function out of the program.</source>
        <translation>从程序中取出一个内核函数。</translation>
    </message>
    <message>
        <source>Asks which program a kernel belongs to.</source>
        <translation>查询内核属于哪个程序。</translation>
    </message>
    <message>
        <source>Sets one of the kernel&apos;s arguments, by its position.</source>
        <translation>按位置设置内核的一个参数。</translation>
    </message>
    <message>
        <source>Queues a launch. It does not wait for the kernel.</source>
        <translation>把一次启动放入队列，不等待内核完成。</translation>
    </message>
    <message>
        <source>Queues a copy from the host&apos;s memory to a buffer.</source>
        <translation>把从主机内存到缓冲区的复制放入队列。</translation>
    </message>
    <message>
        <source>Queues a copy from a buffer to the host&apos;s memory.</source>
        <translation>把从缓冲区到主机内存的复制放入队列。</translation>
    </message>
    <message>
        <source>Queues a copy from one buffer to another.</source>
        <translation>把缓冲区之间的复制放入队列。</translation>
    </message>
    <message>
        <source>Waits for the queue, then lends the host a pointer to a buffer.</source>
        <translation>等待队列完成，然后把指向缓冲区的指针借给主机。</translation>
    </message>
    <message>
        <source>Gives a mapped buffer back to the device.</source>
        <translation>把映射的缓冲区还给设备。</translation>
    </message>
    <message>
        <source>Queues moving a buffer to where it is needed next.</source>
        <translation>把迁移命令放入队列，将缓冲区移到接下来要用它的地方。</translation>
    </message>
    <message>
        <source>Sends what is queued to the device, without waiting.</source>
        <translation>把队列中的命令发给设备，不等待。</translation>
    </message>
    <message>
        <source>Waits until the device has done all that is queued.</source>
        <translation>等待设备完成队列中的所有命令。</translation>
    </message>
    <message>
        <source>Asks whether a command succeeded.</source>
        <translation>查询命令是否成功。</translation>
    </message>
    <message>
        <source>Reads one of a command&apos;s times from the device&apos;s clock.</source>
        <translation>读取设备时钟为命令记下的某个时间。</translation>
    </message>
    <message>
        <source>Frees the record of a command.</source>
        <translation>释放命令的记录。</translation>
    </message>
    <message>
        <source>Frees a buffer or an image object.</source>
        <translation>释放缓冲区或图像对象。</translation>
    </message>
    <message>
        <source>Frees a kernel.</source>
        <translation>释放内核。</translation>
    </message>
    <message>
        <source>Lets go of a program. Its kernels keep it alive.</source>
        <translation>放弃对程序的引用。只要它的内核还在，它就仍然存在。</translation>
    </message>
    <message>
        <source>Frees a queue.</source>
        <translation>释放队列。</translation>
    </message>
    <message>
        <source>Closes the device.</source>
        <translation>关闭设备。</translation>
    </message>
    <message>
        <source>One run of the kernel. In CM, one element of a vector.</source>
        <translation>内核的一次执行。在 CM 中是向量的一个元素。</translation>
    </message>
    <message>
        <source>Work-items that share each instruction. AMD says wavefront.</source>
        <translation>共同执行每条指令的工作项。AMD 称之为波前（wavefront）。</translation>
    </message>
    <message>
        <source>Work-items that share local memory and barriers.</source>
        <translation>共享局部内存和屏障的工作项。</translation>
    </message>
    <message>
        <source>All of one launch. OpenCL and SYCL count its work-items, CUDA its blocks.</source>
        <translation>一次启动的全部。OpenCL 和 SYCL 按工作项计数，CUDA 按线程块计数。</translation>
    </message>
    <message>
        <source>Takes commands from the host to the device.</source>
        <translation>把命令从主机送到设备。</translation>
    </message>
    <message>
        <source>Memory that every work-item can reach.</source>
        <translation>每个工作项都能访问的内存。</translation>
    </message>
    <message>
        <source>Pixels that are addressed by their coordinates.</source>
        <translation>按坐标寻址的像素。</translation>
    </message>
    <message>
        <source>Small, fast memory of one work-group.</source>
        <translation>一个工作组专用的小容量高速内存。</translation>
    </message>
    <message>
        <source>A work-item&apos;s own variables. Beware: CUDA&apos;s local memory is this.</source>
        <translation>工作项自己的变量。注意：CUDA 的 local memory 指的是这个。</translation>
    </message>
    <message>
        <source>The function that the device runs.</source>
        <translation>设备运行的函数。</translation>
    </message>
    <message>
        <source>The place in the group. CM counts whole threads.</source>
        <translation>在组内的位置。CM 按整个线程计数。</translation>
    </message>
    <message>
        <source>The group&apos;s place in the launch.</source>
        <translation>组在本次启动中的位置。</translation>
    </message>
    <message>
        <source>The size of a group.</source>
        <translation>组的大小。</translation>
    </message>
    <message>
        <source>The place in the whole launch.</source>
        <translation>在整次启动中的位置。</translation>
    </message>
    <message>
        <source>Waits for all of the group.</source>
        <translation>等待组内所有工作项。</translation>
    </message>
    <message>
        <source>The part of the device that runs a group.</source>
        <translation>设备中运行工作组的部件。</translation>
    </message>
    <message>
        <source>Owns the memory and the programs on a device.</source>
        <translation>拥有设备上的内存和程序。</translation>
    </message>
    <message>
        <source>Kernels that were compiled together.</source>
        <translation>一起编译的若干内核。</translation>
    </message>
    <message>
        <source>Tells when a command is done, and how long it took.</source>
        <translation>告知命令何时完成、耗时多久。</translation>
    </message>
    <message>
        <source>Uploads.</source>
        <translation>上传数据。</translation>
    </message>
    <message>
        <source>Pinned host memory, which the device can copy from directly.</source>
        <translation>锁页主机内存，设备可以直接从中复制。</translation>
    </message>
    <message>
        <source>Launches a kernel.</source>
        <translation>启动内核。</translation>
    </message>
    <message>
        <source>Waits for the device.</source>
        <translation>等待设备完成。</translation>
    </message>
    <message>
        <source>%2: %1 Files with a note of this kind: %3.</source>
        <translation>%2：%1 有此类提示的文件数：%3。</translation>
    </message>
    <message>
        <source>The kernel %1 does not run until you agree, on the Source page (F7).</source>
        <translation>内核 %1 须经你在“源码”页（F7）同意后才会运行。</translation>
    </message>
    <message>
        <source>Nothing is copied</source>
        <translation>无需复制</translation>
    </message>
    <message>
        <source>Every output is up to date: %1.</source>
        <translation>所有输出都已是最新：%1。</translation>
    </message>
    <message>
        <source>To replace the outputs that are in the way, choose Overwrite (--overwrite). To keep them, choose another output folder.</source>
        <translation>要替换这些已有的输出，请选择覆盖（--overwrite）。要保留它们，请另选一个输出文件夹。</translation>
    </message>
    <message>
        <source>The output “%1” is in the way: %2</source>
        <translation>输出“%1”已被占用：%2</translation>
    </message>
    <message>
        <source>its origin is unknown, or it has been changed since.</source>
        <translation>它的来源不明，或者之后被改动过。</translation>
    </message>
    <message>
        <source>other steps made it (%1).</source>
        <translation>它是由其他步骤生成的（%1）。</translation>
    </message>
    <message>
        <source>it was made from another file, of another folder or ending.</source>
        <translation>它是由另一个文件生成的，该文件的文件夹或扩展名不同。</translation>
    </message>
    <message>
        <source>there is a mistake at line %1, column %2: %3.</source>
        <translation>第 %1 行第 %2 列有错误：%3。</translation>
    </message>
    <message>
        <source>JSON allows no comments</source>
        <translation>JSON 不允许注释</translation>
    </message>
    <message>
        <source>JSON allows no comma after the last item</source>
        <translation>JSON 不允许最后一项之后有逗号</translation>
    </message>
    <message>
        <source>it is not a kernel, which is text in UTF-8, or in UTF-16 with a byte order mark.</source>
        <translation>它不是内核。内核是 UTF-8 文本，或带字节顺序标记的 UTF-16 文本。</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>一个列表</translation>
    </message>
    <message>
        <source>the list %1 has %2 items, and Gridlens takes at most %3.</source>
        <translation>列表 %1 有 %2 项，而 Gridlens 最多接受 %3 项。</translation>
    </message>
    <message>
        <source>this command also reads or writes that file. Choose another name.</source>
        <translation>此命令还要读取或写入该文件。请另选一个名称。</translation>
    </message>
    <message>
        <source>a file of another kind has that name. Choose another, or delete the file.</source>
        <translation>另一种文件已使用该名称。请另选一个，或删除该文件。</translation>
    </message>
    <message>
        <source>The helper process that runs your kernel was ended from outside (%1). The system does that when memory runs out.</source>
        <translation>运行你的内核的辅助进程被外部终止（%1）。内存耗尽时系统会这样做。</translation>
    </message>
    <message>
        <source>The check was cut short, and may have missed more. Mend these, and check again.</source>
        <translation>检查提前中止，可能还有遗漏。请修正这些问题后再次检查。</translation>
    </message>
    <message>
        <source>Not checked, because an earlier step fails: %1</source>
        <translation>未检查，因为前面的步骤失败：%1</translation>
    </message>
    <message>
        <source>%1 leaves %2 of %3 samples unwritten, so they are 0.</source>
        <translation>%1 在 %3 个采样中有 %2 个未写入，因此它们为 0。</translation>
    </message>
    <message>
        <source>The charts hold at most %1 results of a kind. Remove some first.</source>
        <translation>图表中每种结果最多容纳 %1 个。请先移除一些。</translation>
    </message>
    <message>
        <source>Gridlens ended twice before these steps had run, so they wait for you. F5 runs them.</source>
        <translation>Gridlens 两次在这些步骤运行之前就结束了，因此它们等待你的确认。按 F5 运行。</translation>
    </message>
    <message>
        <source>Its picture differs from the CPU reference.</source>
        <translation>它的图像与 CPU 参考结果不同。</translation>
    </message>
    <message>
        <source>Lists the pixel formats of image objects.</source>
        <translation>列出图像对象的像素格式。</translation>
    </message>
    <message>
        <source>Asks what this kernel needs of its work-groups.</source>
        <translation>询问此内核对工作组的要求。</translation>
    </message>
    <message>
        <source>Queues a copy of rows, without their padding.</source>
        <translation>将各行的复制加入队列，不含行尾填充。</translation>
    </message>
    <message>
        <source>Queues filling a buffer. The first use allocates it.</source>
        <translation>将填充缓冲区的命令加入队列。首次使用时才会分配它。</translation>
    </message>
    <message>
        <source>%1 The variant %2 runs in its place.</source>
        <translation>%1 改为运行变体 %2。</translation>
    </message>
    <message>
        <source>This device&apos;s driver computes %1 wrongly in the variant %2.</source>
        <translation>此设备的驱动程序在变体 %2 中算错了 %1。</translation>
    </message>
    <message>
        <source>The kernel %1 needs %2 bytes of local memory, and this device has %3.</source>
        <translation>内核 %1 需要 %2 字节的局部内存，而此设备只有 %3。</translation>
    </message>
    <message>
        <source>Your kernel requires work-groups of %1.</source>
        <translation>你的内核要求工作组大小为 %1。</translation>
    </message>
    <message>
        <source>Your kernel makes another picture in this size than in %1.</source>
        <translation>你的内核在此大小下生成的图像与在 %1 下不同。</translation>
    </message>
    <message>
        <source>The driver of %1 offers only %2, and Gridlens needs OpenCL C 1.2.</source>
        <translation>%1 的驱动程序只提供 %2，而 Gridlens 需要 OpenCL C 1.2。</translation>
    </message>
    <message>
        <source>Normalize</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>If the sum is positive</source>
        <translation>总和为正时</translation>
    </message>
    <message>
        <source>Divide by the sum</source>
        <translation>除以总和</translation>
    </message>
    <message>
        <source>Weights as typed</source>
        <translation>保持输入的权重</translation>
    </message>
    <message>
        <source>A kernel can include at most %1 headers, of 4 MiB in all.</source>
        <translation>一个内核最多可包含 %1 个头文件，总计 4 MiB。</translation>
    </message>
    <message>
        <source>The matrix&apos;s weights nearly cancel: divided by their sum, one is beyond %1. Use normalize=no.</source>
        <translation>矩阵的权重几乎相互抵消：除以总和后，有一个超出了 %1。请使用 normalize=no。</translation>
    </message>
    <message>
        <source>This device has no image objects of this pixel format.</source>
        <translation>此设备没有这种像素格式的图像对象。</translation>
    </message>
    <message>
        <source>PoCL cannot compile, because it cannot write to %1. Set POCL_CACHE_DIR to another folder.</source>
        <translation>PoCL 无法编译，因为它不能写入 %1。请将 POCL_CACHE_DIR 设为另一个文件夹。</translation>
    </message>
    <message>
        <source>PoCL cannot compile, because the disk of %1 is nearly full. Free some space, or set POCL_CACHE_DIR to another folder.</source>
        <translation>PoCL 无法编译，因为 %1 所在的磁盘快满了。请释放一些空间，或将 POCL_CACHE_DIR 设为另一个文件夹。</translation>
    </message>
    <message>
        <source>Debian 12 lacks that package, and its mesa-opencl-icd is too old. Install ROCm from AMD there.</source>
        <translation>Debian 12 没有该软件包，而它的 mesa-opencl-icd 太旧。请在那里安装 AMD 的 ROCm。</translation>
    </message>
    <message>
        <source>Your kernel&apos;s picture depends on the work-group size, and that of %1 was taken as right. If it was written for another size, choose that one first.</source>
        <translation>你的内核生成的图像取决于工作组大小，这里以 %1 的图像为准。如果它是为另一种大小编写的，请先选择那种大小。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: Gridlens does not open this kind of image.</source>
        <translation>无法打开“%1”：Gridlens 不能打开这类图像。</translation>
    </message>
    <message>
        <source>To write the files that would lose data, accept the loss (--lossy).</source>
        <translation>若要写出会丢失数据的文件，请接受损失（--lossy）。</translation>
    </message>
    <message>
        <source>each frame&apos;s own duration</source>
        <translation>每一帧各自的时长</translation>
    </message>
    <message>
        <source>Only the file&apos;s main picture was opened. Further pictures in it: %1.</source>
        <translation>只打开了文件的主图。文件中另有 %1 幅图。</translation>
    </message>
    <message>
        <source>The file&apos;s colour space is not one that Gridlens knows: it is shown as sRGB.</source>
        <translation>Gridlens 不认识该文件的色彩空间：按 sRGB 显示。</translation>
    </message>
    <message>
        <source>Gridlens computes in 32-bit floats, which hold every integer only up to 16,777,216. Of its values, %1 would merge with their neighbours.</source>
        <translation>Gridlens 用 32 位浮点数计算，只能精确表示 16,777,216 以内的整数。有 %1 个值会与相邻的整数合并。</translation>
    </message>
    <message>
        <source>Gridlens computes in 32-bit floats, which end at 3.4e38. Of its values, %1 would become infinite.</source>
        <translation>Gridlens 用 32 位浮点数计算，其上限为 3.4e38。有 %1 个值会变成无穷大。</translation>
    </message>
    <message>
        <source>32-bit floats end at 3.4e38, so %1 of the values became infinite.</source>
        <translation>32 位浮点数的上限为 3.4e38，因此有 %1 个值变成了无穷大。</translation>
    </message>
    <message>
        <source>32-bit floats have about 7 digits, so %1 of the values were rounded.</source>
        <translation>32 位浮点数约有 7 位有效数字，因此有 %1 个值被舍入。</translation>
    </message>
    <message>
        <source>the XMP, which is damaged</source>
        <translation>已损坏的 XMP</translation>
    </message>
    <message>
        <source>The values no longer fit %1, so they were saved as 32-bit floats.</source>
        <translation>这些值已不能用 %1 表示，因此保存为 32 位浮点数。</translation>
    </message>
    <message>
        <source>the colour profile</source>
        <translation>色彩配置文件</translation>
    </message>
    <message>
        <source>The location was left out. To keep it, set metadata to “all”.</source>
        <translation>未保存位置信息。若要保留，请将元数据设为“全部”。</translation>
    </message>
    <message>
        <source>This %1 file cannot hold, and so lacks: %2.</source>
        <translation>此 %1 文件无法容纳，因而缺少：%2。</translation>
    </message>
    <message>
        <source>Not carried over from the input: %1.</source>
        <translation>未从输入沿用：%1。</translation>
    </message>
    <message>
        <source>%1 holds one image, so all but the first of the %2 slices would be lost. The endings .tif and .npy keep them.</source>
        <translation>%1 只能容纳一幅图像，因此 %2 个切片中除第一个外都会丢失。扩展名 .tif 和 .npy 可以保留它们。</translation>
    </message>
    <message>
        <source>%1 holds only 0 to 1 as black to white, so %2 of the values would be clipped. The endings .tif and .npy keep them, and the step %3 makes them fit.</source>
        <translation>%1 只能用 0 到 1 表示黑到白，因此有 %2 个值会被截断。扩展名 .tif 和 .npy 可以保留它们，步骤 %3 可使它们落入范围。</translation>
    </message>
    <message>
        <source>%1 holds only 0 to 1 as black to white: %2 of the values lay outside that or were NaN, and were clipped.</source>
        <translation>%1 只能用 0 到 1 表示黑到白：有 %2 个值超出此范围或为 NaN，已被截断。</translation>
    </message>
    <message>
        <source>Some pixels&apos; colours are missing from the palette: they are black.</source>
        <translation>调色板中缺少某些像素的颜色：它们为黑色。</translation>
    </message>
    <message>
        <source>the camera&apos;s maker notes</source>
        <translation>相机厂商注释</translation>
    </message>
    <message>
        <source>the colour profile, which cannot describe gray</source>
        <translation>无法描述灰度的色彩配置文件</translation>
    </message>
    <message>
        <source>ImageJ&apos;s overlays and selections</source>
        <translation>ImageJ 的叠加层和选区</translation>
    </message>
    <message>
        <source>This file holds %1 of the image&apos;s %2 planes. The others lie in other files, and were not opened.</source>
        <translation>此文件含有图像 %2 个平面中的 %1 个。其余平面在其他文件中，未被打开。</translation>
    </message>
    <message>
        <source>The file describes %1 images or positions: only one was opened.</source>
        <translation>该文件描述了 %1 幅图像或位置：只打开了一个。</translation>
    </message>
    <message>
        <source>The file&apos;s axes and sizes lie in another file, and were not read.</source>
        <translation>该文件的轴和尺寸记录在另一个文件中，未被读取。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>%1 × %2 dpi</source>
        <translation>%1 × %2 dpi</translation>
    </message>
    <message>
        <source>Voxel size</source>
        <translation>体素尺寸</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素尺寸</translation>
    </message>
    <message>
        <source>%1 + %2 × value, in %3</source>
        <translation>%1 + %2 × 值，单位为 %3</translation>
    </message>
    <message>
        <source>ImageJ&apos;s function %1, in %2</source>
        <translation>ImageJ 的函数 %1，单位为 %2</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Type in the file</source>
        <translation>文件中的类型</translation>
    </message>
    <message>
        <source>Colour space</source>
        <translation>色彩空间</translation>
    </message>
    <message>
        <source>sRGB, or not given</source>
        <translation>sRGB，或未注明</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Frame interval</source>
        <translation>帧间隔</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>No-data value</source>
        <translation>无数据值</translation>
    </message>
    <message>
        <source>Carried along</source>
        <translation>随图保留</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>不保留</translation>
    </message>
    <message>
        <source>the resolution or pixel size</source>
        <translation>分辨率或像素尺寸</translation>
    </message>
    <message>
        <source>the calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>the display tables</source>
        <translation>显示查找表</translation>
    </message>
    <message>
        <source>the no-data value</source>
        <translation>无数据值</translation>
    </message>
    <message>
        <source>the geographic tags</source>
        <translation>地理标签</translation>
    </message>
    <message>
        <source>the names of the axes</source>
        <translation>各轴的名称</translation>
    </message>
    <message>
        <source>the frame interval</source>
        <translation>帧间隔</translation>
    </message>
    <message>
        <source>the display range</source>
        <translation>显示范围</translation>
    </message>
    <message>
        <source>the slices&apos; labels</source>
        <translation>切片的标签</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Time point</source>
        <translation>时间点</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>an array of anything but booleans, integers and real numbers</source>
        <translation>布尔值、整数和实数以外的数组</translation>
    </message>
    <message>
        <source>CSV is for images of up to %1 pixels, and this one is %2. The ending .npy takes any size.</source>
        <translation>CSV 只用于不超过 %1 像素的图像，而此图像为 %2。扩展名 .npy 不限大小。</translation>
    </message>
    <message>
        <source>a %1 image inside a BMP file</source>
        <translation>BMP 文件中内嵌的 %1 图像</translation>
    </message>
    <message>
        <source>the extended XMP, where phones keep the unfiltered picture</source>
        <translation>扩展 XMP（手机在其中保存未经滤波的图片）</translation>
    </message>
    <message>
        <source>The animation was opened, but not the further picture that the file has for programs that play none.</source>
        <translation>已打开动画，但未打开文件中为不支持动画的程序另备的图片。</translation>
    </message>
    <message>
        <source>it has no Photometric tag, so its colours are unknown</source>
        <translation>它没有 Photometric 标签，因此颜色未知</translation>
    </message>
    <message>
        <source>a compressed volume inside one page</source>
        <translation>单页内的压缩体数据</translation>
    </message>
    <message>
        <source>the caption, whose tag describes the stack</source>
        <translation>说明文字（其标签已用于描述堆栈）</translation>
    </message>
    <message>
        <source>%1 --lossy allows the loss.</source>
        <translation>%1--lossy 允许此损失。</translation>
    </message>
    <message>
        <source>the picture&apos;s place in a larger or smaller frame</source>
        <translation>图片在更大或更小画幅中的位置</translation>
    </message>
    <message>
        <source>several depths in each pixel</source>
        <translation>每个像素含多个深度</translation>
    </message>
    <message>
        <source>The values were saved as they are, with white as 1. Other programs take OpenEXR for linear light, and will show them too bright.</source>
        <translation>各值按原样保存，白色为 1。其他程序把 OpenEXR 当作线性光，显示时会偏亮。</translation>
    </message>
    <message>
        <source>The file is an animation, of which only the still picture was opened.</source>
        <translation>该文件是动画，只打开了其中的静态图片。</translation>
    </message>
    <message>
        <source>the depth or gain map</source>
        <translation>深度图或增益图</translation>
    </message>
    <message>
        <source>%1 clipped %2 of %3 values, because they lie outside 0 to 1. A gain step before it can bring them into that range.</source>
        <translation>%1 截断了 %3 个值中的 %2 个，因为它们超出 0 到 1。在它之前加一个增益步骤可使其落入该范围。</translation>
    </message>
    <message>
        <source>%1 would scale these counts so that 1 is white. The endings .tif and .npy keep them, and so does the step %2.</source>
        <translation>%1 会缩放这些计数值，使 1 成为白色。扩展名 .tif 和 .npy 可以保留它们，步骤 %2 也可以。</translation>
    </message>
    <message>
        <source>%1 scaled the counts so that 1 is white.</source>
        <translation>%1 缩放了这些计数值，使 1 成为白色。</translation>
    </message>
    <message>
        <source>ImageJ&apos;s origin</source>
        <translation>ImageJ 的原点</translation>
    </message>
    <message>
        <source>the comment or other texts</source>
        <translation>注释或其他文本</translation>
    </message>
    <message>
        <source>The booleans were opened as 8-bit values: 0 and 255.</source>
        <translation>布尔值已作为 8 位值打开：0 和 255。</translation>
    </message>
    <message>
        <source>OpenEXR&apos;s attributes %1</source>
        <translation>OpenEXR 的属性 %1</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 不接受值。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 需要一个值。</translation>
    </message>
    <message>
        <source>There is no option &apos;%1&apos;. %2</source>
        <translation>没有选项“%1”。%2</translation>
    </message>
    <message>
        <source>a part of Gridlens cannot be loaded (%1).</source>
        <translation>无法加载 Gridlens 的一个组件（%1）。</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>%1 has no number &apos;%2&apos;.</source>
        <translation>%1 没有数值“%2”。</translation>
    </message>
    <message>
        <source>Its picture differs from %1.</source>
        <translation>其图像与 %1 不同。</translation>
    </message>
    <message>
        <source>a file of OpenCL C or CUDA C, whose &apos;// param&apos; lines are further keys</source>
        <translation>OpenCL C 或 CUDA C 文件，其中的“// param”行是额外的键</translation>
    </message>
    <message>
        <source>an image of any size and format</source>
        <translation>任意大小和格式的图像</translation>
    </message>
    <message>
        <source>the CPU reference</source>
        <translation>CPU 参考结果</translation>
    </message>
    <message>
        <source>The result differs from %1 in %2 samples: %3.</source>
        <translation>结果与 %1 有 %2 个采样不同：%3。</translation>
    </message>
    <message>
        <source>Makes a sampler, which says how an image object is read.</source>
        <translation>创建采样器，它规定如何读取图像对象。</translation>
    </message>
    <message>
        <source>Frees a sampler.</source>
        <translation>释放采样器。</translation>
    </message>
    <message>
        <source>Asks for the names and types of a kernel&apos;s parameters.</source>
        <translation>查询内核各参数的名称和类型。</translation>
    </message>
    <message>
        <source>Queues a copy from a buffer to an image object.</source>
        <translation>将从缓冲区到图像对象的复制加入队列。</translation>
    </message>
    <message>
        <source>Queues a copy from an image object to a buffer.</source>
        <translation>将从图像对象到缓冲区的复制加入队列。</translation>
    </message>
    <message>
        <source>Line %1 writes to %2 sectors and fills %3% of them: neighbouring work-items write far apart.</source>
        <translation>第 %1 行写入 %2 个扇区，只填满其中的 %3%：相邻工作项写入的位置相距很远。</translation>
    </message>
    <message>
        <source>Line %1 reads %2 sectors and uses %3% of them: neighbouring work-items read far apart.</source>
        <translation>第 %1 行读取 %2 个扇区，只用到其中的 %3%：相邻工作项读取的位置相距很远。</translation>
    </message>
    <message>
        <source>Line %1 moves %2 bits in each access. Wider accesses, such as a uchar4, need fewer instructions.</source>
        <translation>第 %1 行每次访存只搬运 %2 位。更宽的访存（如 uchar4）所需的指令更少。</translation>
    </message>
    <message>
        <source>Line %1 reads global memory again and again: the work-item makes %2 loads for each store.</source>
        <translation>第 %1 行反复读取全局内存：该工作项每存储一次就要加载 %2 次。</translation>
    </message>
    <message>
        <source>Line %1 updates global memory atomically, so work-items of all groups take turns there.</source>
        <translation>第 %1 行以原子操作更新全局内存，因此所有组的工作项都要在这里排队。</translation>
    </message>
    <message>
        <source>On line %1, %2 work-items update one address atomically, one after another.</source>
        <translation>在第 %1 行，%2 个工作项逐个对同一地址做原子更新。</translation>
    </message>
    <message>
        <source>Only %2 of %3 work-items run line %1, and the rest of the warp waits for them.</source>
        <translation>%3 个工作项中只有 %2 个执行第 %1 行，线程束中的其余工作项都在等待。</translation>
    </message>
    <message>
        <source>Line %1 runs %2 times for each work-item, so arithmetic may take longer than memory.</source>
        <translation>每个工作项要把第 %1 行执行 %2 次，因此运算可能比访存更耗时。</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>local memory</source>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>the number of work-groups</source>
        <translation>工作组数量</translation>
    </message>
    <message>
        <source>the work-group size</source>
        <translation>工作组大小</translation>
    </message>
    <message>
        <source>%1 registers</source>
        <translation>%1 个寄存器</translation>
    </message>
    <message>
        <source>no spills</source>
        <translation>无溢出</translation>
    </message>
    <message>
        <source>%1 bytes spilled</source>
        <translation>溢出 %1 字节</translation>
    </message>
    <message>
        <source>no local memory</source>
        <translation>无局部内存</translation>
    </message>
    <message>
        <source>%1 bytes of local memory</source>
        <translation>%1 字节局部内存</translation>
    </message>
    <message>
        <source>occupancy %1%</source>
        <translation>占用率 %1%</translation>
    </message>
    <message>
        <source>occupancy %1%, limited by %2</source>
        <translation>占用率 %1%，受限于%2</translation>
    </message>
    <message>
        <source>A work-group of %1 leaves the rest of a warp&apos;s 32 lanes idle.</source>
        <translation>工作组只有 %1 个工作项，线程束 32 个通道中的其余通道都空着。</translation>
    </message>
    <message>
        <source>The kernel has too few registers, and spills %1 bytes to memory.</source>
        <translation>内核的寄存器不够用，有 %1 字节溢出到内存。</translation>
    </message>
    <message>
        <source>Occupancy is only %1%, limited by %2, so few warps can hide the waits for memory.</source>
        <translation>占用率只有 %1%，受限于%2，因此能用来隐藏访存等待的线程束很少。</translation>
    </message>
    <message>
        <source>Nothing in this warp stands out. More work for each work-item may close what gap is left.</source>
        <translation>这个线程束没有明显的问题。让每个工作项多做一些工作，也许能缩小剩余的差距。</translation>
    </message>
    <message>
        <source>Checking and tracing a kernel need Oclgrind, which is not installed. On Debian and Ubuntu: sudo apt install oclgrind</source>
        <translation>检查和跟踪内核需要 Oclgrind，但它尚未安装。在 Debian 和 Ubuntu 上：sudo apt install oclgrind</translation>
    </message>
    <message>
        <source>This Gridlens was built without Oclgrind&apos;s headers, so it cannot trace. On Debian and Ubuntu: sudo apt install liboclgrind-dev, and build again.</source>
        <translation>构建这个 Gridlens 时没有 Oclgrind 的头文件，因此无法跟踪。在 Debian 和 Ubuntu 上：sudo apt install liboclgrind-dev，然后重新构建。</translation>
    </message>
    <message>
        <source>The step&apos;s launches are numbered from 1 to %1.</source>
        <translation>这一步的启动编号为 1 到 %1。</translation>
    </message>
    <message>
        <source>A trace needs a work-group size, and the driver does not tell which it chooses.</source>
        <translation>跟踪需要知道工作组大小，而驱动不会告知它选了哪一个。</translation>
    </message>
    <message>
        <source>There is no work-item %1 in a launch of %2.</source>
        <translation>大小为 %2 的启动中没有工作项 %1。</translation>
    </message>
    <message>
        <source>This image runs in bands, so only the first launch can be traced.</source>
        <translation>这幅图像是分带运行的，因此只能跟踪第一次启动。</translation>
    </message>
    <message>
        <source>C++ beyond C and its casts</source>
        <translation>C 语言和类型转换之外的 C++</translation>
    </message>
    <message>
        <source>a warp&apos;s own functions</source>
        <translation>线程束专用的函数</translation>
    </message>
    <message>
        <source>textures and surfaces</source>
        <translation>纹理和表面</translation>
    </message>
    <message>
        <source>half floats, assembler and CUDA&apos;s libraries</source>
        <translation>半精度浮点数、汇编和 CUDA 的库</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is outside the CUDA C that Gridlens translates, which leaves out %2.</source>
        <translation>“%1”不在 Gridlens 能翻译的 CUDA C 之内，其中不包括%2。</translation>
    </message>
    <message>
        <source>variables in global memory, for which a &apos;//@ buffer&apos; line serves</source>
        <translation>全局内存中的变量（请改用“//@ buffer”行）</translation>
    </message>
    <message>
        <source>two functions of one name</source>
        <translation>两个同名的函数</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no values. Give them in a line such as &apos;//@ buffer %1 float = 1 2 1&apos;.</source>
        <translation>“%1”没有值。请用类似“//@ buffer %1 float = 1 2 1”的一行给出。</translation>
    </message>
    <message>
        <source>launches from a kernel</source>
        <translation>在内核中启动内核</translation>
    </message>
    <message>
        <source>pointers to pointers</source>
        <translation>指向指针的指针</translation>
    </message>
    <message>
        <source>one function for pointers into different kinds of memory</source>
        <translation>同一个函数接受指向不同种类内存的指针</translation>
    </message>
    <message>
        <source>the line&apos;s end</source>
        <translation>行尾</translation>
    </message>
    <message>
        <source>Expected &apos;%1&apos;, and found %2.</source>
        <translation>应为“%1”，却是%2。</translation>
    </message>
    <message>
        <source>The line should end before &apos;%1&apos;.</source>
        <translation>这一行应在“%1”之前结束。</translation>
    </message>
    <message>
        <source>Expected a name, and found %1.</source>
        <translation>应为名称，却是%1。</translation>
    </message>
    <message>
        <source>An expression can be at most %1 brackets deep.</source>
        <translation>表达式的括号最多只能嵌套 %1 层。</translation>
    </message>
    <message>
        <source>Expected a number or a name, and found %1.</source>
        <translation>应为数字或名称，却是%1。</translation>
    </message>
    <message>
        <source>An expression divides by zero, or is too large.</source>
        <translation>某个表达式除以了零，或者数值过大。</translation>
    </message>
    <message>
        <source>There must be a &apos;//@ launch&apos; line, or a function &apos;%1&apos; with its body in braces.</source>
        <translation>必须有一行“//@ launch”，或者有函数“%1”且函数体写在花括号中。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not known here. %2</source>
        <translation>这里不认识“%1”。%2</translation>
    </message>
    <message>
        <source>Line %1 is already a &apos;%2&apos; line.</source>
        <translation>第 %1 行已经是“%2”行。</translation>
    </message>
    <message>
        <source>Rows can be aligned to a power of two from 1 to 4096 bytes.</source>
        <translation>行可以按 1 到 4096 字节之间的 2 的幂对齐。</translation>
    </message>
    <message>
        <source>A buffer&apos;s type is char, short, int or long, with or without a u, or float or double; not &apos;%1&apos;.</source>
        <translation>缓冲区的类型是 char、short、int 或 long（可带前缀 u），或者 float、double；不能是“%1”。</translation>
    </message>
    <message>
        <source>A kernel can have at most %1 buffers.</source>
        <translation>一个内核最多只能有 %1 个缓冲区。</translation>
    </message>
    <message>
        <source>A buffer&apos;s values are numbers, and &apos;%1&apos; is none.</source>
        <translation>缓冲区的值必须是数字，而“%1”不是。</translation>
    </message>
    <message>
        <source>%1 does not fit the type %2.</source>
        <translation>类型 %2 容纳不下 %1。</translation>
    </message>
    <message>
        <source>A buffer can list at most %1 values.</source>
        <translation>一个缓冲区最多只能列出 %1 个值。</translation>
    </message>
    <message>
        <source>Name built-in steps or another kernel file, as in &apos;//@ check flip-h&apos;.</source>
        <translation>请写出内置步骤或另一个内核文件，例如“//@ check flip-h”。</translation>
    </message>
    <message>
        <source>A check can have at most %1 steps.</source>
        <translation>一次核对最多只能有 %1 个步骤。</translation>
    </message>
    <message>
        <source>Give the largest difference that passes, as in &apos;//@ tolerance 1&apos;.</source>
        <translation>请给出允许的最大差值，例如“//@ tolerance 1”。</translation>
    </message>
    <message>
        <source>Give a width and a height, as in &apos;//@ output gray32f 256 1&apos;.</source>
        <translation>请给出宽度和高度，例如“//@ output gray32f 256 1”。</translation>
    </message>
    <message>
        <source>A file can have at most %1 launch lines.</source>
        <translation>一个文件最多只能有 %1 个 launch 行。</translation>
    </message>
    <message>
        <source>A launch can have at most %1 arguments.</source>
        <translation>一次启动最多只能有 %1 个参数。</translation>
    </message>
    <message>
        <source>The repeat of line %1 needs its &apos;//@ end&apos; first.</source>
        <translation>第 %1 行的 repeat 需要先用“//@ end”结束。</translation>
    </message>
    <message>
        <source>An &apos;end&apos; line needs a &apos;repeat&apos; line and a launch before it.</source>
        <translation>“end”行之前需要有“repeat”行和一次启动。</translation>
    </message>
    <message>
        <source>A &apos;%1&apos; line needs a &apos;//@ launch&apos; line too.</source>
        <translation>有“%1”行时，还需要一行“//@ launch”。</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is taken. Choose another.</source>
        <translation>名称“%1”已被占用，请另选一个。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no number that this line knows. %2</source>
        <translation>“%1”不是这一行认识的数。%2</translation>
    </message>
    <message>
        <source>The buffer &apos;%1&apos; has no values.</source>
        <translation>缓冲区“%1”没有值。</translation>
    </message>
    <message>
        <source>There is no buffer &apos;%1&apos;. %2</source>
        <translation>没有缓冲区“%1”。%2</translation>
    </message>
    <message>
        <source>Only two different buffers of one size can change places.</source>
        <translation>只有两个大小相同的不同缓冲区才能互换。</translation>
    </message>
    <message>
        <source>As an image object, the buffer &apos;%1&apos; needs 1, 3 or 4 uchars, ushorts or floats for each pixel of the output.</source>
        <translation>用作图像对象时，缓冲区“%1”需要为输出的每个像素提供 1、3 或 4 个 uchar、ushort 或 float。</translation>
    </message>
    <message>
        <source>An image object is an image2d_t, an image2d_array_t or an image3d_t, not %1.</source>
        <translation>图像对象是 image2d_t、image2d_array_t 或 image3d_t，不能是 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a stack, which needs an image2d_array_t or an image3d_t.</source>
        <translation>“%1”是图像栈，需要 image2d_array_t 或 image3d_t。</translation>
    </message>
    <message>
        <source>a value of the type %1</source>
        <translation>%1 类型的值</translation>
    </message>
    <message>
        <source>a buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>One run can have at most %1 launches.</source>
        <translation>一次运行最多只能有 %1 次启动。</translation>
    </message>
    <message>
        <source>The file has no kernel &apos;%1&apos;. %2</source>
        <translation>文件中没有内核“%1”。%2</translation>
    </message>
    <message>
        <source>A number from %1 to %2 is needed, and on this image it comes to %3.</source>
        <translation>需要 %1 到 %2 之间的数，而对这幅图像算出的是 %3。</translation>
    </message>
    <message>
        <source>%1 takes %2 arguments (%3), and this line gives it %4.</source>
        <translation>%1 接受 %2 个参数（%3），而这一行给了 %4 个。</translation>
    </message>
    <message>
        <source>Argument %1 of %2, &apos;%3&apos;, must be %4.</source>
        <translation>%2 的第 %1 个参数“%3”必须是%4。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given more numbers than its type, %2, holds.</source>
        <translation>给“%1”的数比其类型 %2 能容纳的多。</translation>
    </message>
    <message>
        <source>A launch line cannot give &apos;%1&apos;, of the type %2. It gives numbers, vectors, and structs of ints, uints and floats.</source>
        <translation>launch 行无法给出类型为 %2 的“%1”。它只能给出数、向量，以及由 int、uint 和 float 组成的结构体。</translation>
    </message>
    <message>
        <source>There are too few numbers for &apos;%1&apos;, of the type %2. Write a vector or a struct as (a, b).</source>
        <translation>给类型为 %2 的“%1”的数太少。向量或结构体请写成 (a, b)。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of the type %2, which cannot hold %3. floor() and ceil() round.</source>
        <translation>“%1”的类型是 %2，容纳不下 %3。可用 floor() 和 ceil() 取整。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; points at %2, and the buffer &apos;%3&apos; holds values of the type %4.</source>
        <translation>“%1”指向 %2，而缓冲区“%3”存放的是 %4 类型的值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; points at %2, and the input is %3. Put a step such as %4 before this one.</source>
        <translation>“%1”指向 %2，而输入是 %3。请在这一步之前加上 %4 之类的步骤。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; points at %2, and &apos;%3&apos; is %4. Add a line such as &apos;//@ output %5&apos;.</source>
        <translation>“%1”指向 %2，而“%3”是 %4。请加上类似“//@ output %5”的一行。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; points at %2, and &apos;%3&apos; is %4. Give it an image such as %5.</source>
        <translation>“%1”指向 %2，而“%3”是 %4。请给它 %5 之类的图像。</translation>
    </message>
    <message>
        <source>%1 uses %2, and the driver does not tell which work-group size it chooses.</source>
        <translation>%1 用到了 %2，而驱动不会告知它选了哪个工作组大小。</translation>
    </message>
    <message>
        <source>A whole number is needed, and on this image it comes to %1. Round it with floor() or ceil().</source>
        <translation>需要整数，而对这幅图像算出的是 %1。请用 floor() 或 ceil() 取整。</translation>
    </message>
    <message>
        <source>%1 expects %2, and its input is %3. Put the step %4 before it.</source>
        <translation>%1 需要 %2，而它的输入是 %3。请在它之前加上步骤 %4。</translation>
    </message>
    <message>
        <source>%1 expects %2 pixels, and its input has %3.</source>
        <translation>%1 需要 %2 像素，而它的输入是 %3。</translation>
    </message>
    <message>
        <source>In a check, &apos;%1&apos; must name the image of an &apos;//@ input&apos; line.</source>
        <translation>在 check 行中，“%1”必须是某个“//@ input”行的图像。</translation>
    </message>
    <message>
        <source>“%1” is not in the folder of the kernel.</source>
        <translation>“%1”不在内核所在的文件夹中。</translation>
    </message>
    <message>
        <source>A kernel that you wrote, in OpenCL C or CUDA C.</source>
        <translation>你用 OpenCL C 或 CUDA C 编写的内核。</translation>
    </message>
    <message>
        <source>A kernel runs without the network and without your files, but it can keep the device busy.</source>
        <translation>内核运行时无法访问网络和你的文件，但可以一直占用设备。</translation>
    </message>
    <message>
        <source>This system cannot confine a kernel, so it can do whatever a program of yours can.</source>
        <translation>这个系统无法限制内核，因此你的程序能做的事它都能做。</translation>
    </message>
    <message>
        <source>The image is too large for your kernel on this device. The kernel may read any pixel, so it cannot run in bands, and it needs %1.</source>
        <translation>对于这个设备上的你的内核来说，图像太大了。内核可能读取任何像素，因此不能分带运行，它需要 %1。</translation>
    </message>
    <message>
        <source>This device&apos;s image objects have at most %1 × %2 pixels.</source>
        <translation>这个设备的图像对象最大为 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>%1 has no kernel &apos;%2&apos;.</source>
        <translation>%1 中没有内核“%2”。</translation>
    </message>
    <message>
        <source>the image, before its first pixel</source>
        <translation>图像之外（第一个像素之前）</translation>
    </message>
    <message>
        <source>the image, beyond its last pixel</source>
        <translation>图像之外（最后一个像素之后）</translation>
    </message>
    <message>
        <source>&apos;%1&apos;, before its start</source>
        <translation>“%1”之外（起点之前）</translation>
    </message>
    <message>
        <source>&apos;%1&apos;, beyond its end</source>
        <translation>“%1”之外（终点之后）</translation>
    </message>
    <message>
        <source>Look for an index below 0.</source>
        <translation>请查找小于 0 的下标。</translation>
    </message>
    <message>
        <source>Look for an index that is too large.</source>
        <translation>请查找过大的下标。</translation>
    </message>
    <message>
        <source>With work-groups of %1, some work-items lie beyond the edge, and must write nothing.</source>
        <translation>工作组为 %1 时，有些工作项位于边界之外，它们不得写入任何内容。</translation>
    </message>
    <message>
        <source>Your kernel wrote outside %1. %2</source>
        <translation>你的内核写到了%1。%2</translation>
    </message>
    <message>
        <source>The check cannot run. %1</source>
        <translation>核对无法运行。%1</translation>
    </message>
    <message>
        <source>Line %1 has a bank conflict of %2 ways in local memory. Let neighbours take neighbouring words, or pad a tile&apos;s rows by one.</source>
        <translation>第 %1 行在局部内存中有 %2 路存储体冲突。让相邻工作项访问相邻的字，或把分块的每一行加长一个元素。</translation>
    </message>
    <message>
        <source>Your kernel has no guard, so its work-groups must divide its grid.</source>
        <translation>你的内核没有边界检查，因此工作组必须整除网格。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; points at %2, and the output holds floats. Give it a buffer, as in &apos;//@ buffer bins uint 256&apos;, and let a second launch store that as floats.</source>
        <translation>“%1”指向 %2，而输出保存的是浮点数。请给它一个缓冲区，例如“//@ buffer bins uint 256”，再用第二次启动把它存为浮点数。</translation>
    </message>
    <message>
        <source>an image of the same size and format, @input, or @N for the result of step N</source>
        <translation>尺寸和格式相同的图像、@input，或表示第 N 步结果的 @N</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1，或 %2</translation>
    </message>
    <message>
        <source>Bilateral blur</source>
        <translation>双边模糊</translation>
    </message>
    <message>
        <source>A blur that keeps edges, since neighbours of another colour weigh little.</source>
        <translation>保留边缘的模糊：颜色不同的相邻像素权重很小。</translation>
    </message>
    <message>
        <source>Range × white</source>
        <translation>值域 × 白色</translation>
    </message>
    <message>
        <source>%1 is not the result of an earlier step. Steps are counted from 1.</source>
        <translation>%1 不是前面某一步的结果。步骤从 1 开始计数。</translation>
    </message>
    <message>
        <source>How</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>This minus the other</source>
        <translation>本图减另一图</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差的绝对值</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>This image and a second one, subtracted, multiplied or compared.</source>
        <translation>将本图与第二幅图像相减、相乘或比较。</translation>
    </message>
    <message>
        <source>A rectangle of %1 × %2 from (%3, %4) reaches beyond the image, which is %5 × %6.</source>
        <translation>从 (%3, %4) 开始的 %1 × %2 矩形超出了 %5 × %6 的图像。</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>A rectangle of the image.</source>
        <translation>图像中的一个矩形区域。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Equalize</source>
        <translation>直方图均衡</translation>
    </message>
    <message>
        <source>Spreads each channel&apos;s values so that its histogram becomes flat.</source>
        <translation>重新分布各通道的值，使其直方图变平。</translation>
    </message>
    <message>
        <source>Erode</source>
        <translation>腐蚀</translation>
    </message>
    <message>
        <source>The least value of the window around each pixel. Bright shapes shrink.</source>
        <translation>每个像素周围窗口中的最小值。亮的形状会缩小。</translation>
    </message>
    <message>
        <source>Dilate</source>
        <translation>膨胀</translation>
    </message>
    <message>
        <source>The greatest value of the window around each pixel. Bright shapes grow.</source>
        <translation>每个像素周围窗口中的最大值。亮的形状会扩大。</translation>
    </message>
    <message>
        <source>Here &apos;%1&apos; must name a file, not %2.</source>
        <translation>此处“%1”必须是文件名，不能是 %2。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>unrolled takes a sigma of up to %1.</source>
        <translation>unrolled 的 sigma 最大为 %1。</translation>
    </message>
    <message>
        <source>Sigma along z</source>
        <translation>z 方向的 sigma</translation>
    </message>
    <message>
        <source>Unsharp mask</source>
        <translation>USM 锐化</translation>
    </message>
    <message>
        <source>Sharpens, by adding what a Gaussian blur would take away.</source>
        <translation>把高斯模糊会去掉的部分加回去，从而锐化图像。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>low and high are both %1, so no value lies between them.</source>
        <translation>low 和 high 都是 %1，两者之间没有任何值。</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>色阶</translation>
    </message>
    <message>
        <source>Spreads the values from low to high over black to white.</source>
        <translation>把下限到上限之间的值拉伸到从黑到白。</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>伽马</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中值</translation>
    </message>
    <message>
        <source>The middle value of the window around each pixel. It removes specks and keeps edges.</source>
        <translation>每个像素周围窗口的中值。可去除斑点并保留边缘。</translation>
    </message>
    <message>
        <source>z (depth)</source>
        <translation>z（深度）</translation>
    </message>
    <message>
        <source>c (channel)</source>
        <translation>c（通道）</translation>
    </message>
    <message>
        <source>t (time)</source>
        <translation>t（时间）</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>This stack has no axis %1. Along z, c and t it has %2, %3 and %4 planes.</source>
        <translation>此图像栈没有 %1 轴。它沿 z、c、t 分别有 %2、%3、%4 个平面。</translation>
    </message>
    <message>
        <source>Along %1, index must be from 0 to %2, not %3.</source>
        <translation>沿 %1 轴，index 必须在 0 到 %2 之间，不能是 %3。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>The maximum, minimum or mean of the planes along one axis of a stack.</source>
        <translation>沿图像栈的一个轴，取各平面的最大值、最小值或平均值。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>One plane of a stack, or one channel of a colour image.</source>
        <translation>图像栈的一个平面，或彩色图像的一个通道。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>The same picture in another size. One side alone keeps the proportion.</source>
        <translation>同一画面的另一种尺寸。只给出一边时保持比例。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>滤波器</translation>
    </message>
    <message>
        <source>Lanczos: sharp</source>
        <translation>Lanczos：锐利</translation>
    </message>
    <message>
        <source>Area: a plain mean</source>
        <translation>面积：简单平均</translation>
    </message>
    <message>
        <source>Bilinear: soft</source>
        <translation>双线性：柔和</translation>
    </message>
    <message>
        <source>Nearest: no new values</source>
        <translation>最近邻：不产生新值</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turned clockwise, on a canvas that holds all of it.</source>
        <translation>顺时针旋转，画布会容纳整幅图像。</translation>
    </message>
    <message>
        <source>Sobel edges</source>
        <translation>Sobel 边缘</translation>
    </message>
    <message>
        <source>How steeply the values change at each pixel.</source>
        <translation>每个像素处的值变化有多陡。</translation>
    </message>
    <message>
        <source>Otsu&apos;s level is %1.</source>
        <translation>Otsu 阈值为 %1。</translation>
    </message>
    <message>
        <source>Otsu&apos;s levels are %1.</source>
        <translation>各通道的 Otsu 阈值为 %1。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>White above the level, else black. Otsu&apos;s method finds a level by itself.</source>
        <translation>高于阈值为白，否则为黑。Otsu 方法可自动求出阈值。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>This variant takes rows of up to 64 MiB.</source>
        <translation>此变体每行最多 64 MiB。</translation>
    </message>
    <message>
        <source>table needs 8-bit samples.</source>
        <translation>table 需要 8 位采样。</translation>
    </message>
    <message>
        <source>Table: 256 results in local memory</source>
        <translation>查表：256 个结果放入局部内存</translation>
    </message>
    <message>
        <source>The exercise&apos;s reference cannot run on %1. %2</source>
        <translation>练习的参考实现无法在 %1 上运行。%2</translation>
    </message>
    <message>
        <source>the name of a .cl or .cu file, from the exercise&apos;s folder</source>
        <translation>.cl 或 .cu 文件的名称，相对于练习所在的文件夹</translation>
    </message>
    <message>
        <source>built-in steps, or the name of a .cl or .cu file</source>
        <translation>内置步骤，或者 .cl 或 .cu 文件的名称</translation>
    </message>
    <message>
        <source>a size and a format of at most 256 MiB, as in 37x19:rgb8</source>
        <translation>不超过 256 MiB 的尺寸和格式，如 37x19:rgb8</translation>
    </message>
    <message>
        <source>a list with a case of at most %1 pixels, to look for races</source>
        <translation>一个列表，其中要有不超过 %1 个像素的用例，用来查找竞争</translation>
    </message>
    <message>
        <source>a sample image of at most 16 MiB, as in %1</source>
        <translation>不超过 16 MiB 的示例图像，如 %1</translation>
    </message>
    <message>
        <source>it is not an exercise file, which is an object whose &quot;type&quot; is &quot;exercise&quot;.</source>
        <translation>它不是练习文件。练习文件是 &quot;type&quot; 为 &quot;exercise&quot; 的对象。</translation>
    </message>
    <message>
        <source>up to 40 letters, digits and hyphens</source>
        <translation>最多 40 个字母、数字和连字符</translation>
    </message>
    <message>
        <source>There is no exercise &apos;%1&apos;. %2</source>
        <translation>没有名为“%1”的练习。%2</translation>
    </message>
    <message>
        <source>Line %1 has a bank conflict of %2 ways.</source>
        <translation>第 %1 行有 %2 路存储体冲突。</translation>
    </message>
    <message>
        <source>One work-group does too much to be traced. Spread the work.</source>
        <translation>单个工作组的工作太多，无法跟踪。请把工作分散开。</translation>
    </message>
    <message>
        <source>Counted: %1.</source>
        <translation>统计结果：%1。</translation>
    </message>
    <message>
        <source>Coalesced reads and writes</source>
        <translation>读写都是合并访问</translation>
    </message>
    <message>
        <source>No bank conflict</source>
        <translation>没有存储体冲突</translation>
    </message>
    <message>
        <source>Global reads for each pixel: at most %1</source>
        <translation>每像素全局读取：至多 %1 次</translation>
    </message>
    <message>
        <source>Global atomics for each pixel: at most %1</source>
        <translation>每像素全局原子操作：至多 %1 次</translation>
    </message>
    <message>
        <source>At most %1× the time of a copy</source>
        <translation>用时至多为复制的 %1 倍</translation>
    </message>
    <message>
        <source>This goal counts only on a GPU.</source>
        <translation>此目标只在 GPU 上计算。</translation>
    </message>
    <message>
        <source>Measured: %1×.</source>
        <translation>实测：%1 倍。</translation>
    </message>
    <message>
        <source>The kernel asks for %1 of buffers, and may have %2.</source>
        <translation>内核申请了 %1 的缓冲区，而上限是 %2。</translation>
    </message>
    <message>
        <source>On %1: %2.</source>
        <translation>在 %1 上：%2。</translation>
    </message>
    <message>
        <source>Wrong samples on %1: %2 of %3. Channel %7 of pixel %4 is %5, and should be %6.</source>
        <translation>在 %1 上，%3 个采样中有 %2 个错误。像素 %4 的通道 %7 是 %5，应为 %6。</translation>
    </message>
    <message>
        <source>Wrong samples on %1: %2 of %3. Pixel %4 is %5, and should be %6.</source>
        <translation>在 %1 上，%3 个采样中有 %2 个错误。像素 %4 是 %5，应为 %6。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Right on all %1 cases, with no race and no stray access.</source>
        <translation>全部 %1 个用例都正确，没有竞争，也没有越界访问。</translation>
    </message>
    <message>
        <source>Right on all %1 cases, but not checked for races. %2</source>
        <translation>全部 %1 个用例都正确，但未检查竞争。%2</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong result</source>
        <translation>结果错误</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞争</translation>
    </message>
    <message>
        <source>Stray access</source>
        <translation>越界访问</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Build error</source>
        <translation>构建错误</translation>
    </message>
    <message>
        <source>Building and running the kernel took over %1 s in all.</source>
        <translation>构建和运行内核总共超过了 %1 秒。</translation>
    </message>
    <message>
        <source>it holds more than %1 files.</source>
        <translation>其中的文件超过 %1 个。</translation>
    </message>
    <message>
        <source>There is no .cl or .cu file to mark. Unpack any archive first.</source>
        <translation>没有可批改的 .cl 或 .cu 文件。如果是压缩包，请先解压。</translation>
    </message>
    <message>
        <source>at most %1 characters long</source>
        <translation>不超过 %1 个字符</translation>
    </message>
    <message>
        <source>a list in which a choice has &quot;right&quot;: true</source>
        <translation>其中有一个选项带 &quot;right&quot;: true 的列表</translation>
    </message>
    <message>
        <source>at %1: An exercise needs a step of its own, with no question.</source>
        <translation>在 %1：练习需要单独成为一步，且不带问题。</translation>
    </message>
    <message>
        <source>at %1: Only a lesson&apos;s last step may have an exercise.</source>
        <translation>在 %1：只有课程的最后一步可以带练习。</translation>
    </message>
    <message>
        <source>the text of a kernel</source>
        <translation>内核的文本</translation>
    </message>
    <message>
        <source>a name in &quot;kernels&quot;, or that of a file, from the lesson&apos;s folder</source>
        <translation>&quot;kernels&quot; 中的名称，或相对于课程所在文件夹的文件名</translation>
    </message>
    <message>
        <source>a file that is not empty</source>
        <translation>非空的文件</translation>
    </message>
    <message>
        <source>“%1” runs the kernel %2. %3 If you trust it, add --trust-kernels.</source>
        <translation>“%1”会运行内核 %2。%3 如果你信任它，请加上 --trust-kernels。</translation>
    </message>
    <message>
        <source>There is no link to %1.</source>
        <translation>没有到 %1 的连接。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a host&apos;s name. Give it as you do to ssh, such as me@server, and put options into ~/.ssh/config.</source>
        <translation>“%1”不是主机名。请按 ssh 的写法填写，如 me@server，选项请写入 ~/.ssh/config。</translation>
    </message>
    <message>
        <source>The launcher must be one line.</source>
        <translation>启动命令必须只有一行。</translation>
    </message>
    <message>
        <source>Another computer is reached with ssh, which is not installed. On Debian and Ubuntu: sudo apt install openssh-client</source>
        <translation>连接另一台计算机需要 ssh，但它尚未安装。在 Debian 和 Ubuntu 上：sudo apt install openssh-client</translation>
    </message>
    <message>
        <source>%1 is %2, and this Gridlens is built for %3.</source>
        <translation>%1 是 %2，而这个 Gridlens 是为 %3 构建的。</translation>
    </message>
    <message>
        <source>ssh ended with status %1.</source>
        <translation>ssh 以状态 %1 退出。</translation>
    </message>
    <message>
        <source>Its system is older than the one that this Gridlens was built on. %1</source>
        <translation>它的系统比构建这个 Gridlens 所用的系统旧。%1</translation>
    </message>
    <message>
        <source>The link to %1 is lost. %2</source>
        <translation>与 %1 的连接已中断。%2</translation>
    </message>
    <message>
        <source>Gridlens could not start on %1. %2</source>
        <translation>Gridlens 无法在 %1 上启动。%2</translation>
    </message>
    <message>
        <source>%1 has stopped answering.</source>
        <translation>%1 已停止响应。</translation>
    </message>
    <message>
        <source>%1 cannot be read here, to copy it: %2</source>
        <translation>无法在本机读取 %1，因而无法复制：%2</translation>
    </message>
    <message>
        <source>The steps or their results are too large for the link.</source>
        <translation>步骤或其结果太大，无法通过连接传送。</translation>
    </message>
    <message>
        <source>%1 gave a damaged answer.</source>
        <translation>%1 的回复已损坏。</translation>
    </message>
    <message>
        <source>%1 now offers other devices. Pick Another computer, and connect again.</source>
        <translation>%1 现在提供的是其他设备。请选择“另一台计算机”重新连接。</translation>
    </message>
    <message>
        <source>%1 no longer holds the step&apos;s input. Please try again.</source>
        <translation>%1 上已没有此步骤的输入。请重试。</translation>
    </message>
    <message>
        <source>%1 has no OpenCL device.</source>
        <translation>%1 没有 OpenCL 设备。</translation>
    </message>
</context>
<context>
    <name>RunLabels</name>
    <message>
        <source>a round trip each</source>
        <translation>每步往返一次</translation>
    </message>
    <message>
        <source>one round trip</source>
        <translation>只往返一次</translation>
    </message>
    <message>
        <source>cold cache</source>
        <translation>冷缓存</translation>
    </message>
    <message>
        <source>warm cache</source>
        <translation>热缓存</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1，第 %2 版</translation>
    </message>
    <message>
        <source>step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>%1-step pipeline</source>
        <translation>%1 步的流水线</translation>
    </message>
    <message>
        <source>plain C++ on the host</source>
        <translation>主机上的纯 C++</translation>
    </message>
    <message>
        <source>groups of %1</source>
        <translation>工作组 %1</translation>
    </message>
    <message>
        <source>fused</source>
        <translation>已融合</translation>
    </message>
    <message>
        <source>not fused</source>
        <translation>未融合</translation>
    </message>
</context>
<context>
    <name>RunVerdicts</name>
    <message>
        <source>wrong picture</source>
        <translation>图像有误</translation>
    </message>
    <message>
        <source>picture not compared</source>
        <translation>图像未经比较</translation>
    </message>
    <message>
        <source>waiting…</source>
        <translation>等待中…</translation>
    </message>
    <message>
        <source>unavailable: %1</source>
        <translation>不可用：%1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>与 %1 相比：%2</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1，已固定</translation>
    </message>
    <message>
        <source>About %1: too slow to repeat</source>
        <translation>约 %1：太慢，未重复测量</translation>
    </message>
    <message>
        <source>Round trip: %1, with upload %2 and download %3</source>
        <translation>往返：%1，其中上传 %2，下载 %3</translation>
    </message>
    <message>
        <source>a plain copy takes %1</source>
        <translation>单纯复制耗时 %1</translation>
    </message>
    <message>
        <source>The kernel&apos;s text has the hash %1</source>
        <translation>内核文本的哈希值为 %1</translation>
    </message>
    <message>
        <source>No run with a right picture has a time yet.</source>
        <translation>还没有图像正确的运行得出时间。</translation>
    </message>
    <message>
        <source>No run has a time yet.</source>
        <translation>还没有任何运行测得时间。</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 耗时 %2。</translation>
    </message>
    <message>
        <source>no real difference: the %1 runs are tied, from %2 to %3.</source>
        <translation>没有实质差别：%1 次运行不相上下，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>%1 is the fastest of %2, at %3.</source>
        <translation>%2 项中最快的是 %1，耗时 %3。</translation>
    </message>
    <message>
        <source>%1 is the fastest of %2, at %3, tied with %4 more.</source>
        <translation>%2 项中最快的是 %1，耗时 %3，另有 %4 项与之持平。</translation>
    </message>
    <message>
        <source>The slowest, %1, takes %2.</source>
        <translation>最慢的是 %1，%2。</translation>
    </message>
    <message>
        <source>Round trip: %1</source>
        <translation>往返：%1</translation>
    </message>
    <message>
        <source>Kernel time: %1</source>
        <translation>内核时间：%1</translation>
    </message>
    <message>
        <source>No runs to compare yet.</source>
        <translation>还没有可对比的运行。</translation>
    </message>
    <message>
        <source>That is for %1; the other groups have scales of their own.</source>
        <translation>以上针对 %1；其他各组有各自的刻度。</translation>
    </message>
</context>
<context>
    <name>SamplesChart</name>
    <message>
        <source>run 1</source>
        <translation>第 1 次</translation>
    </message>
    <message>
        <source>Run %1 of %2: %3
%4 ns</source>
        <translation>第 %1 次，共 %2 次：%3
%4 ns</translation>
    </message>
    <message>
        <source>Runs %1 to %2: from %3 to %4</source>
        <translation>第 %1 至 %2 次：从 %3 到 %4</translation>
    </message>
    <message>
        <source>There are no samples to show.</source>
        <translation>没有可显示的样本。</translation>
    </message>
    <message>
        <source>The one run took %1, which says nothing about the spread.</source>
        <translation>仅有的一次运行耗时 %1，无法说明波动范围。</translation>
    </message>
    <message>
        <source>The %1 runs took from %2 to %3, with a median of %4.</source>
        <translation>%1 次运行耗时从 %2 到 %3，中位数为 %4。</translation>
    </message>
    <message>
        <source>A measured run or size shows each of its repeats here.</source>
        <translation>测量过的运行或大小，会在这里显示每一次重复。</translation>
    </message>
    <message>
        <source>one run</source>
        <translation>单次运行</translation>
    </message>
    <message>
        <source>median: %1</source>
        <translation>中位数：%1</translation>
    </message>
    <message>
        <source>its 95% interval</source>
        <translation>其 95% 置信区间</translation>
    </message>
    <message>
        <source>range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Samples of %1</source>
        <translation>%1 的样本</translation>
    </message>
    <message>
        <source>They are too few for an interval.</source>
        <translation>次数太少，无法给出区间。</translation>
    </message>
    <message>
        <source>Its 95% interval, %1 to %2, is steady.</source>
        <translation>其 95% 区间为 %1 至 %2，是稳定的。</translation>
    </message>
    <message>
        <source>Its 95% interval, %1 to %2, is too wide to be steady.</source>
        <translation>其 95% 区间为 %1 至 %2，太宽，不算稳定。</translation>
    </message>
</context>
<context>
    <name>SizeChart</name>
    <message>
        <source>%1 megapixels</source>
        <translation>%1 百万像素</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>%1 Mpx</source>
        <translation>%1 Mpx</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>the device pays from %1</source>
        <translation>从 %1 起用设备更划算</translation>
    </message>
    <message>
        <source>Against the host: %1</source>
        <translation>与主机相比：%1</translation>
    </message>
    <message>
        <source>No size has been timed on both the device and the host yet.</source>
        <translation>还没有哪个大小在设备和主机上都测过时间。</translation>
    </message>
    <message>
        <source>With its transfers, the device does not beat plain C++ at the largest size measured.</source>
        <translation>算上传输，即使在测过的最大图像上，设备也不比纯 C++ 快。</translation>
    </message>
    <message>
        <source>With its transfers, the device beats plain C++ at every size.</source>
        <translation>算上传输，设备在每种大小上都比纯 C++ 快。</translation>
    </message>
    <message>
        <source>With its transfers, the device beats plain C++ from about %1.</source>
        <translation>算上传输，大约从 %1起，设备比纯 C++ 快。</translation>
    </message>
    <message>
        <source>%1 images</source>
        <translation>%1 图像</translation>
    </message>
    <message>
        <source>plain C++ on the host</source>
        <translation>主机上的纯 C++</translation>
    </message>
    <message>
        <source>round trip</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>kernel alone</source>
        <translation>仅内核</translation>
    </message>
    <message>
        <source>Timing images of many sizes shows where the device starts to pay.</source>
        <translation>对多种大小的图像计时，可以看出从多大起用设备更划算。</translation>
    </message>
    <message>
        <source>Time against image size</source>
        <translation>时间随图像大小的变化</translation>
    </message>
    <message>
        <source>At %1, the round trip takes %2 and the host %3: %4.</source>
        <translation>在 %1 时，往返耗时 %2，主机耗时 %3：%4。</translation>
    </message>
</context>
<context>
    <name>StepActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Duplicate step</source>
        <translation>复制步骤(&amp;D)</translation>
    </message>
    <message>
        <source>Step is switched o&amp;n</source>
        <translation>启用此步骤(&amp;N)</translation>
    </message>
    <message>
        <source>Move step &amp;up</source>
        <translation>上移步骤(&amp;U)</translation>
    </message>
    <message>
        <source>Move step do&amp;wn</source>
        <translation>下移步骤(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Remove step</source>
        <translation>移除步骤(&amp;R)</translation>
    </message>
    <message>
        <source>Always show the &amp;last step&apos;s picture</source>
        <translation>始终显示最后一步的图像(&amp;L)</translation>
    </message>
    <message>
        <source>Round &amp;trip after each step</source>
        <translation>每步之后都往返(&amp;T)</translation>
    </message>
    <message>
        <source>N&amp;ew pipeline</source>
        <translation>新建流水线(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open pipeline…</source>
        <translation>打开流水线(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save pipeline</source>
        <translation>保存流水线(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;pipeline as…</source>
        <translation>流水线另存为(&amp;P)…</translation>
    </message>
    <message>
        <source>Run on a &amp;folder…</source>
        <translation>处理整个文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Add step…</source>
        <translation>添加步骤(&amp;A)…</translation>
    </message>
    <message>
        <source>+ Add step</source>
        <translation>+ 添加步骤</translation>
    </message>
    <message>
        <source>Add &amp;by name</source>
        <translation>按名称添加(&amp;B)</translation>
    </message>
    <message>
        <source>Fuse steps into one &amp;kernel</source>
        <translation>将步骤融合为一个内核(&amp;K)</translation>
    </message>
</context>
<context>
    <name>Studies</name>
    <message>
        <source>Measuring all kernels</source>
        <translation>正在测量所有内核</translation>
    </message>
    <message>
        <source>Measuring all transfer modes</source>
        <translation>正在测量所有传输模式</translation>
    </message>
    <message>
        <source>Measuring all devices</source>
        <translation>正在测量所有设备</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>Sweeping the work-group sizes</source>
        <translation>正在扫描工作组大小</translation>
    </message>
    <message>
        <source>Measuring image sizes</source>
        <translation>正在测量各种图像大小</translation>
    </message>
    <message>
        <source>Measuring the device</source>
        <translation>正在测量设备</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在对比</translation>
    </message>
    <message>
        <source>Measuring the curve</source>
        <translation>正在测量曲线</translation>
    </message>
</context>
<context>
    <name>SweepChart</name>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>rough</source>
        <translation>粗测</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可行</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>The driver&apos;s choice: no size is passed</source>
        <translation>由驱动选择：不传入大小</translation>
    </message>
    <message>
        <source>%1: groups of %2</source>
        <translation>%1：每组 %2 个工作项</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>Roughly %1: too slow to be worth repeating</source>
        <translation>约 %1：太慢，不值得重复测量</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Against the best, %1: %2</source>
        <translation>与最佳的 %1 相比：%2</translation>
    </message>
    <message>
        <source>size 1</source>
        <translation>大小 1</translation>
    </message>
    <message>
        <source>height 1</source>
        <translation>高 1</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>No 1D size has a time yet.</source>
        <translation>还没有一维大小测得时间。</translation>
    </message>
    <message>
        <source>N × 1</source>
        <translation>N × 1</translation>
    </message>
    <message>
        <source>No work-group size has a time yet.</source>
        <translation>还没有工作组大小测得时间。</translation>
    </message>
    <message>
        <source>The fastest work-group is %1, at %2.</source>
        <translation>最快的工作组是 %1，耗时 %2。</translation>
    </message>
    <message>
        <source>The fastest work-group is %1, at %2, tied with %3 more.</source>
        <translation>最快的工作组是 %1，耗时 %2，另有 %3 个与之持平。</translation>
    </message>
    <message>
        <source>The slowest, %1, takes roughly %2.</source>
        <translation>最慢的是 %1，%2（粗测）。</translation>
    </message>
    <message>
        <source>The slowest, %1, takes %2.</source>
        <translation>最慢的是 %1，%2。</translation>
    </message>
    <message>
        <source>The driver&apos;s choice: %1.</source>
        <translation>由驱动选择：%1。</translation>
    </message>
    <message>
        <source>Sizes not measured: %1.</source>
        <translation>未测量的大小：%1。</translation>
    </message>
    <message>
        <source>A sweep times this kernel with every work-group size.</source>
        <translation>扫描会在每种工作组大小下为此内核计时。</translation>
    </message>
    <message>
        <source>Work-group sweep</source>
        <translation>工作组扫描</translation>
    </message>
    <message>
        <source>÷ best</source>
        <translation>÷ 最佳</translation>
    </message>
    <message>
        <source>No work-group size is clearly faster: %1, at %2, is tied with all others.</source>
        <translation>没有明显更快的工作组大小：%1 耗时 %2，与其他所有大小持平。</translation>
    </message>
</context>
<context>
    <name>TimelineChart</name>
    <message>
        <source>%1: %2
Queued at %3
Submitted at %4
Started at %5, after a wait of %6
Ended at %7</source>
        <translation>%1：%2
入队：%3
提交：%4
开始：%5，此前等待了 %6
结束：%7</translation>
    </message>
    <message>
        <source>There are no commands to show.</source>
        <translation>没有可显示的命令。</translation>
    </message>
    <message>
        <source>A run on a device shows its uploads, kernels and downloads here.</source>
        <translation>在设备上运行后，这里会显示其上传、内核和下载。</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>入队</translation>
    </message>
    <message>
        <source>submitted</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>start to end</source>
        <translation>开始至结束</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Kernels take %1% of this run.</source>
        <translation>内核占这次运行的 %1%。</translation>
    </message>
    <message>
        <source>From the first command queued to the last one done is %1: %2 in kernels, %3 moving data, and %4 in between.</source>
        <translation>从第一条命令入队到最后一条完成共 %1：内核 %2，搬运数据 %3，间隔 %4。</translation>
    </message>
</context>
<context>
    <name>TraceWords</name>
    <message>
        <source>%1× the time of a copy.</source>
        <translation>用时是复制的 %1 倍。</translation>
    </message>
    <message>
        <source>That is the floor: memory allows no more.</source>
        <translation>这已是下限：内存不允许更快了。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Likeliest cause:</source>
        <translation>最可能的原因：</translation>
    </message>
    <message>
        <source>On a GPU:</source>
        <translation>在 GPU 上：</translation>
    </message>
    <message>
        <source>Work-item %1; a model of the source as written.</source>
        <translation>工作项 %1；这是按源代码字面建立的模型。</translation>
    </message>
    <message>
        <source>Uses: %1.</source>
        <translation>资源：%1。</translation>
    </message>
    <message>
        <source>It is in a long loop and still running; Esc stops it.</source>
        <translation>它正在一个很长的循环中运行；按 Esc 停止。</translation>
    </message>
    <message>
        <source>It was stopped in a long loop.</source>
        <translation>它在一个很长的循环中被停止了。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>tied</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>%1 as long</source>
        <translation>%1 耗时</translation>
    </message>
    <message>
        <source>%1 as fast</source>
        <translation>%1 速度</translation>
    </message>
    <message>
        <source>%1, from one run</source>
        <translation>%1，仅运行一次</translation>
    </message>
    <message>
        <source>95% interval: %1 to %2</source>
        <translation>95% 置信区间：%1 至 %2</translation>
    </message>
    <message>
        <source>Range: %1 to %2</source>
        <translation>范围：%1 至 %2</translation>
    </message>
    <message>
        <source>%1, the median of %2</source>
        <translation>%1，%2 次的中位数</translation>
    </message>
    <message>
        <source>The median is not steady.</source>
        <translation>中位数不稳定。</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>，然后 </translation>
    </message>
    <message>
        <source>driver&apos;s size</source>
        <translation>驱动选择的大小</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>预先记录</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>recorded on %1</source>
        <translation>记录于 %1</translation>
    </message>
    <message>
        <source>imported from %1, measured on %2</source>
        <translation>从 %1 导入，测量于 %2</translation>
    </message>
    <message>
        <source>cold cache</source>
        <translation>冷缓存</translation>
    </message>
    <message>
        <source>by the host&apos;s clock</source>
        <translation>按主机时钟计时</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>gridlens::AxisSliders</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>gridlens::BatchDialog</name>
    <message>
        <source>O&amp;verwrite outputs that exist</source>
        <translation>覆盖已存在的输出(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>Filter a Folder</source>
        <translation>处理文件夹</translation>
    </message>
    <message>
        <source>&amp;Failures and notes</source>
        <translation>失败与说明(&amp;F)</translation>
    </message>
    <message>
        <source>None is switched on.</source>
        <translation>没有启用任何步骤。</translation>
    </message>
    <message>
        <source>As each input</source>
        <translation>与各输入相同</translation>
    </message>
    <message>
        <source>All %1 devices</source>
        <translation>全部 %1 个设备</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>&amp;Input folder</source>
        <translation>输入文件夹(&amp;I)</translation>
    </message>
    <message>
        <source>Choose the Folder to Filter</source>
        <translation>选择要处理的文件夹</translation>
    </message>
    <message>
        <source>&amp;Output folder</source>
        <translation>输出文件夹(&amp;O)</translation>
    </message>
    <message>
        <source>Choose a Folder for the Results</source>
        <translation>选择存放结果的文件夹</translation>
    </message>
    <message>
        <source>Save &amp;as</source>
        <translation>保存格式(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>It is made if it does not exist</source>
        <translation>若不存在则自动创建</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>正在读取文件夹…</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Outputs that are up to date are skipped, so a cancelled batch resumes.</source>
        <translation>已是最新的输出会被跳过，因此取消的批处理可以接着做。</translation>
    </message>
    <message>
        <source>Accept the &amp;loss of slices or values</source>
        <translation>接受切片或数值的损失(&amp;L)</translation>
    </message>
    <message>
        <source>All but the location</source>
        <translation>除位置外全部</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Metadata</source>
        <translation>元数据(&amp;M)</translation>
    </message>
</context>
<context>
    <name>gridlens::BinaryView</name>
    <message>
        <source>Compiled program</source>
        <translation>编译后的程序</translation>
    </message>
    <message>
        <source>This driver does not give out what it made of %1.</source>
        <translation>此驱动不提供 %1 的编译结果。</translation>
    </message>
    <message>
        <source>%1 as PTX, %2: NVIDIA&apos;s assembly language, which the driver turns into machine code.</source>
        <translation>%1 的 PTX，%2：这是 NVIDIA 的汇编语言，由驱动转换为机器码。</translation>
    </message>
    <message>
        <source>What the driver made of %1: %2 of text.</source>
        <translation>驱动对 %1 的编译结果：%2 的文本。</translation>
    </message>
    <message>
        <source>What the driver made of %1: %2 in a format of its own, of which this is the start. NVIDIA&apos;s driver gives readable PTX.</source>
        <translation>驱动对 %1 的编译结果：%2，采用其自有格式，这里只显示开头。NVIDIA 的驱动会给出可读的 PTX。</translation>
    </message>
    <message>
        <source>What the driver made of %1: %2 in a format of its own. NVIDIA&apos;s driver gives readable PTX.</source>
        <translation>驱动对 %1 的编译结果：%2，采用其自有格式。NVIDIA 的驱动会给出可读的 PTX。</translation>
    </message>
</context>
<context>
    <name>gridlens::CallList</name>
    <message>
        <source>End</source>
        <translation>收尾</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>OpenCL calls</source>
        <translation>OpenCL 调用</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1 次</translation>
    </message>
</context>
<context>
    <name>gridlens::CallStudies</name>
    <message>
        <source>Running from cold</source>
        <translation>正在从零运行</translation>
    </message>
    <message>
        <source>Fetching the compiled program</source>
        <translation>正在获取编译后的程序</translation>
    </message>
</context>
<context>
    <name>gridlens::CallsPage</name>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>The calls that made the picture</source>
        <translation>生成此图像的调用</translation>
    </message>
    <message>
        <source>Run from cold</source>
        <translation>从零运行</translation>
    </message>
    <message>
        <source>Open the device afresh, run once and release everything</source>
        <translation>重新打开设备，运行一次，然后全部释放</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>The same things in CUDA, SYCL and Intel CM</source>
        <translation>CUDA、SYCL 和 Intel CM 中的对应概念</translation>
    </message>
    <message>
        <source>Compiled program</source>
        <translation>编译后的程序</translation>
    </message>
    <message>
        <source>What the driver made of this step&apos;s kernel</source>
        <translation>驱动对此步骤内核的编译结果</translation>
    </message>
    <message>
        <source>Kernel to show</source>
        <translation>要显示的内核</translation>
    </message>
    <message>
        <source>Every call</source>
        <translation>所有调用</translation>
    </message>
    <message>
        <source>Unfold each stage into its calls</source>
        <translation>把每个阶段展开为各次调用</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the compiled program</source>
        <translation>保存编译后的程序</translation>
    </message>
    <message>
        <source>Export as program…</source>
        <translation>导出为程序…</translation>
    </message>
    <message>
        <source>Write this step as a C++ program that needs only OpenCL</source>
        <translation>把此步骤写成只依赖 OpenCL 的 C++ 程序</translation>
    </message>
    <message>
        <source>The nearest words, not always equals: one CM thread does the work of a whole sub-group.</source>
        <translation>这些是最接近的说法，未必等同：一个 CM 线程承担整个子组的工作。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Nothing has run.</source>
        <translation>尚未运行。</translation>
    </message>
    <message>
        <source>This run made %1 calls, in %2 of the host&apos;s time. All set-up was kept from earlier runs.</source>
        <translation>本次运行有 %1 次调用，占用主机时间 %2。所有初始化都沿用自之前的运行。</translation>
    </message>
    <message>
        <source>This run made %1 calls, in %2 of the host&apos;s time. Its set-up took %3, which the next run saves.</source>
        <translation>本次运行有 %1 次调用，占用主机时间 %2。初始化耗时 %3，下次运行可以省去。</translation>
    </message>
    <message>
        <source>Running from cold…</source>
        <translation>正在从零运行…</translation>
    </message>
    <message>
        <source>Set-up is paid once: %1 calls in %2. The run itself is %3 calls in %4.</source>
        <translation>初始化只需一次：%1 次调用，耗时 %2。运行本身有 %3 次调用，耗时 %4。</translation>
    </message>
    <message>
        <source>Fetching the compiled program…</source>
        <translation>正在获取编译后的程序…</translation>
    </message>
    <message>
        <source>Choose where to make the program&apos;s folder</source>
        <translation>选择在何处创建程序的文件夹</translation>
    </message>
    <message>
        <source>Exported the program to %1</source>
        <translation>已把程序导出到 %1</translation>
    </message>
    <message>
        <source>The program was not exported, because its preparation was interrupted.</source>
        <translation>准备过程被中断，因此未导出程序。</translation>
    </message>
    <message>
        <source>Preparing the program</source>
        <translation>正在准备程序</translation>
    </message>
</context>
<context>
    <name>gridlens::ChartPage</name>
    <message>
        <source>Nothing measured yet</source>
        <translation>尚未测量</translation>
    </message>
</context>
<context>
    <name>gridlens::ChartsPanel</name>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>This step has no number to vary. Choose one that has, such as a blur.</source>
        <translation>此步骤没有可变化的数值。请选择有数值的步骤，例如模糊。</translation>
    </message>
</context>
<context>
    <name>gridlens::ComparePage</name>
    <message>
        <source>Round trip</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Order of the runs</source>
        <translation>运行的排列顺序</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>最早的在前</translation>
    </message>
    <message>
        <source>Fastest first</source>
        <translation>最快的在前</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>Show upload, kernel and download together</source>
        <translation>同时显示上传、内核和下载</translation>
    </message>
    <message>
        <source>Give equal ratios equal lengths</source>
        <translation>相同的比值对应相同的长度</translation>
    </message>
    <message>
        <source>&amp;Restore its settings	Enter</source>
        <translation>恢复其设置(&amp;R)	Enter</translation>
    </message>
    <message>
        <source>No &amp;baseline</source>
        <translation>取消基准(&amp;B)</translation>
    </message>
    <message>
        <source>Make it the &amp;baseline	B</source>
        <translation>设为基准(&amp;B)	B</translation>
    </message>
    <message>
        <source>Un&amp;pin	P</source>
        <translation>取消固定(&amp;P)	P</translation>
    </message>
    <message>
        <source>&amp;Pin	P</source>
        <translation>固定(&amp;P)	P</translation>
    </message>
    <message>
        <source>Re&amp;name…	F2</source>
        <translation>重命名(&amp;N)…	F2</translation>
    </message>
    <message>
        <source>&amp;Delete	Del</source>
        <translation>删除(&amp;D)	Del</translation>
    </message>
    <message>
        <source>Show its &amp;samples</source>
        <translation>显示其样本(&amp;S)</translation>
    </message>
    <message>
        <source>Show its &amp;timeline</source>
        <translation>显示其时间线(&amp;T)</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>重命名运行记录</translation>
    </message>
    <message>
        <source>Name, or nothing for the automatic one:</source>
        <translation>名称（留空则自动命名）：</translation>
    </message>
    <message>
        <source>Runs that share an axis</source>
        <translation>共用坐标轴的运行</translation>
    </message>
    <message>
        <source>Axis per operation</source>
        <translation>每种操作一根轴</translation>
    </message>
    <message>
        <source>Axis per image</source>
        <translation>每张图像一根轴</translation>
    </message>
    <message>
        <source>One axis for all</source>
        <translation>全部共用一根轴</translation>
    </message>
    <message>
        <source>Pinned runs only</source>
        <translation>仅固定的运行</translation>
    </message>
    <message>
        <source>Which runs share an axis. To choose any, right-click their bars and pin them.</source>
        <translation>哪些运行共用一根坐标轴。要任意挑选，请右击条形并将其固定。</translation>
    </message>
    <message>
        <source>No run is pinned. Show the others, right-click a bar, and choose Pin.</source>
        <translation>没有固定的运行。请显示其他运行，右击一个条形，然后选择“固定”。</translation>
    </message>
</context>
<context>
    <name>gridlens::CurvePage</name>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Value to vary</source>
        <translation>要变化的数值</translation>
    </message>
    <message>
        <source>Curve to show</source>
        <translation>要显示的曲线</translation>
    </message>
</context>
<context>
    <name>gridlens::DevicePage</name>
    <message>
        <source>This is what the driver says of the device. Its speeds are not measured yet.</source>
        <translation>以下是驱动报告的设备信息。速度尚未测量。</translation>
    </message>
    <message>
        <source>The device copies within its memory at %1. No filter of an image larger than its caches can be faster.</source>
        <translation>设备在自身内存中复制的速度为 %1。图像大于缓存时，没有滤波器能比这更快。</translation>
    </message>
    <message>
        <source>Facts of the device</source>
        <translation>设备信息</translation>
    </message>
    <message>
        <source>Device to show</source>
        <translation>要显示的设备</translation>
    </message>
    <message>
        <source>There is no OpenCL device.</source>
        <translation>没有 OpenCL 设备。</translation>
    </message>
</context>
<context>
    <name>gridlens::DisplayPanel</name>
    <message>
        <source>Display range</source>
        <translation>显示范围</translation>
    </message>
    <message>
        <source>Value shown as black</source>
        <translation>显示为黑色的值</translation>
    </message>
    <message>
        <source>Value shown as white</source>
        <translation>显示为白色的值</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Amplify the difference</source>
        <translation>放大差异</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Fit to values</source>
        <translation>适应数值</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Amplify</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Black and white are two different numbers, written with a decimal point.</source>
        <translation>黑和白必须是两个不同的数，请用小数点书写。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 (input %2)</source>
        <translation>%1（输入 %2）</translation>
    </message>
</context>
<context>
    <name>gridlens::ExercisePanel</name>
    <message>
        <source>Back to the picture</source>
        <translation>返回图片</translation>
    </message>
    <message>
        <source>Next →</source>
        <translation>下一步 →</translation>
    </message>
    <message>
        <source>Language of the kernel</source>
        <translation>内核的语言</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Puts the starter in place of your kernel. Edit → Undo brings yours back.</source>
        <translation>用初始代码替换你的内核。“编辑 → 撤销”可以找回你的内核。</translation>
    </message>
    <message>
        <source>Show hint %1 of %2</source>
        <translation>显示提示 %1/%2</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在批改…</translation>
    </message>
    <message>
        <source>Not marked yet</source>
        <translation>尚未批改</translation>
    </message>
    <message>
        <source>Agreeing to run the kernel also runs the exercise&apos;s reference.</source>
        <translation>同意运行此内核时，练习的参考实现也会运行。</translation>
    </message>
    <message>
        <source>Each text that you run, with Ctrl+Enter, is marked on fresh random pictures.</source>
        <translation>每次按 Ctrl+Enter 运行的代码，都会用新的随机图片批改。</translation>
    </message>
    <message>
        <source>Correct. Goals met: %1 of %2</source>
        <translation>正确。已达成目标：%1/%2</translation>
    </message>
    <message>
        <source>Trace pixel (%1, %2)</source>
        <translation>跟踪像素 (%1, %2)</translation>
    </message>
    <message>
        <source>Show that case</source>
        <translation>显示该用例</translation>
    </message>
</context>
<context>
    <name>gridlens::ExercisePlayer</name>
    <message>
        <source>Your work is not being kept. %1</source>
        <translation>你的作业未能保存。%1</translation>
    </message>
</context>
<context>
    <name>gridlens::FarHosts</name>
    <message>
        <source>Waiting in the queue of %1</source>
        <translation>正在 %1 的队列中等待</translation>
    </message>
    <message>
        <source>Copying the helper to %1</source>
        <translation>正在把辅助程序复制到 %1</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>正在连接 %1</translation>
    </message>
</context>
<context>
    <name>gridlens::FileCommands</name>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Copied the result</source>
        <translation>已复制结果</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open an image</source>
        <translation>打开图像</translation>
    </message>
    <message>
        <source>Choose the second image</source>
        <translation>选择第二幅图像</translation>
    </message>
    <message>
        <source>Save the result</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>Waiting for the run to finish. Changing a setting gives up the wait.</source>
        <translation>正在等待运行结束。更改设置将放弃等待。</translation>
    </message>
    <message>
        <source>%1 was not saved, because its run did not finish.</source>
        <translation>运行没有完成，因此未保存 %1。</translation>
    </message>
    <message>
        <source>Nothing was copied, because the run did not finish.</source>
        <translation>运行没有完成，因此未复制任何内容。</translation>
    </message>
    <message>
        <source>Pasted image</source>
        <translation>粘贴的图像</translation>
    </message>
    <message>
        <source>The clipboard holds no image, and no file&apos;s name.</source>
        <translation>剪贴板中没有图像，也没有文件名。</translation>
    </message>
    <message>
        <source>%1 is kept on the Source page, under File → Earlier unsaved kernels</source>
        <translation>%1 已保留在“源码”页的“文件 → 以前未保存的内核”中</translation>
    </message>
    <message>
        <source>Data would be lost</source>
        <translation>数据将会丢失</translation>
    </message>
    <message>
        <source>&amp;Accept the loss</source>
        <translation>接受损失(&amp;A)</translation>
    </message>
    <message>
        <source>This is the folder&apos;s first image</source>
        <translation>这是文件夹中的第一张图像</translation>
    </message>
    <message>
        <source>This is the folder&apos;s last image</source>
        <translation>这是文件夹中的最后一张图像</translation>
    </message>
</context>
<context>
    <name>gridlens::FileJobs</name>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Cancelled: nothing was saved or copied.</source>
        <translation>已取消：未保存或复制任何内容。</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
</context>
<context>
    <name>gridlens::GlossaryTable</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>gridlens::GradingDialog</name>
    <message>
        <source>Not met: %1. %2</source>
        <translation>未达成：%1。%2</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>批改(&amp;M)</translation>
    </message>
    <message>
        <source>Mark a Folder</source>
        <translation>批改文件夹</translation>
    </message>
    <message>
        <source>Each .cl and .cu file below the folder runs on %1.</source>
        <translation>文件夹下的每个 .cl 和 .cu 文件都会在 %1 上运行。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>&amp;Verdicts</source>
        <translation>判定(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>排行榜(&amp;L)</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>&amp;Exercise</source>
        <translation>练习(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Choose the Folder of Submissions</source>
        <translation>选择作业所在的文件夹</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>As a &amp;table…</source>
        <translation>保存为表格(&amp;T)…</translation>
    </message>
    <message>
        <source>As &amp;JSON…</source>
        <translation>保存为 JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>The &amp;leaderboard…</source>
        <translation>排行榜(&amp;L)…</translation>
    </message>
    <message>
        <source>Open an exercise</source>
        <translation>打开练习</translation>
    </message>
    <message>
        <source>Exercises (*.json *.JSON)</source>
        <translation>练习 (*.json *.JSON)</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在批改…</translation>
    </message>
    <message>
        <source>Correct: %1 of %2.</source>
        <translation>%2 份中有 %1 份正确。</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>It is not a .cl or .cu file.</source>
        <translation>它不是 .cl 或 .cu 文件。</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
</context>
<context>
    <name>gridlens::GridCommands</name>
    <message>
        <source>Launch to show</source>
        <translation>要显示的启动</translation>
    </message>
    <message>
        <source>Tracing…</source>
        <translation>正在跟踪…</translation>
    </message>
    <message>
        <source>Click a pixel to trace it.</source>
        <translation>单击像素即可跟踪。</translation>
    </message>
</context>
<context>
    <name>gridlens::GridOverlay</name>
    <message>
        <source>idle: it lies beyond the edge</source>
        <translation>空闲：位于边界之外</translation>
    </message>
    <message>
        <source>reads %1 (of an input that is not shown)</source>
        <translation>读取：%1（该输入未显示）</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>读取：%1</translation>
    </message>
    <message>
        <source>reads nothing</source>
        <translation>不读取</translation>
    </message>
    <message>
        <source>writes nothing</source>
        <translation>不写入</translation>
    </message>
    <message>
        <source>writes %1</source>
        <translation>写入：%1</translation>
    </message>
    <message>
        <source>An illustration: the real order is not defined.</source>
        <translation>仅为示意：真实的顺序并无规定。</translation>
    </message>
    <message>
        <source>Group %1 of %2.</source>
        <translation>第 %1 组，共 %2 组。</translation>
    </message>
    <message>
        <source>A click stops it.</source>
        <translation>单击即可停止。</translation>
    </message>
    <message>
        <source>A group of %1 shares each tile.</source>
        <translation>每个分块由一个 %1 的组共享。</translation>
    </message>
    <message>
        <source>Groups of %1.</source>
        <translation>每组 %1。</translation>
    </message>
    <message>
        <source>They run on from row to row, %1 between dashed lines.</source>
        <translation>各组逐行接续，两条虚线之间有 %1 个。</translation>
    </message>
    <message>
        <source>Each dashed box holds %1 × %2 groups.</source>
        <translation>每个虚线框内有 %1 × %2 个组。</translation>
    </message>
    <message>
        <source>Each small box is a work-item.</source>
        <translation>每个小方格是一个工作项。</translation>
    </message>
    <message>
        <source>Idle (orange): %1.</source>
        <translation>空闲（橙色）：%1。</translation>
    </message>
    <message>
        <source>Idle, out of sight: %1.</source>
        <translation>空闲（视野之外）：%1。</translation>
    </message>
    <message>
        <source>in Code, a click traces its reads and writes</source>
        <translation>在“代码”中单击可跟踪它的读写</translation>
    </message>
</context>
<context>
    <name>gridlens::HeadlinePanel</name>
    <message>
        <source>device time</source>
        <translation>设备时间</translation>
    </message>
    <message>
        <source>host clock, one run</source>
        <translation>主机时钟，单次运行</translation>
    </message>
    <message>
        <source>device time, one run</source>
        <translation>设备时间，单次运行</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在核对</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未核对</translation>
    </message>
    <message>
        <source>✓ Exact</source>
        <translation>✓ 完全一致</translation>
    </message>
    <message>
        <source>✓ Agrees</source>
        <translation>✓ 相符</translation>
    </message>
    <message>
        <source>✗ Differs</source>
        <translation>✗ 不一致</translation>
    </message>
    <message>
        <source>no reference</source>
        <translation>没有参考结果</translation>
    </message>
    <message>
        <source>device time, warm%1</source>
        <translation>设备时间，热缓存%1</translation>
    </message>
    <message>
        <source>%1% of a copy&apos;s speed</source>
        <translation>复制速度的 %1%</translation>
    </message>
    <message>
        <source>matches the CPU</source>
        <translation>与 CPU 一致</translation>
    </message>
    <message>
        <source>read and written</source>
        <translation>读取和写入</translation>
    </message>
    <message>
        <source>device time, cold%1</source>
        <translation>设备时间，冷缓存%1</translation>
    </message>
    <message>
        <source>host clock%1</source>
        <translation>主机时钟%1</translation>
    </message>
    <message>
        <source>against the CPU</source>
        <translation>对照 CPU</translation>
    </message>
    <message>
        <source>within tolerance</source>
        <translation>在容差之内</translation>
    </message>
    <message>
        <source>from the CPU</source>
        <translation>与 CPU 不一致</translation>
    </message>
    <message>
        <source>matches its check</source>
        <translation>与核对对象一致</translation>
    </message>
    <message>
        <source>from its check</source>
        <translation>与核对对象不同</translation>
    </message>
</context>
<context>
    <name>gridlens::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>%1: %2 to %3, mean %4</source>
        <translation>%1：%2 到 %3，平均 %4</translation>
    </message>
    <message>
        <source>From an even sample of the pixels.</source>
        <translation>根据均匀抽样的像素得出。</translation>
    </message>
    <message>
        <source>Histogram of the sketch</source>
        <translation>草图的直方图</translation>
    </message>
</context>
<context>
    <name>gridlens::HostDialog</name>
    <message>
        <source>Another Computer</source>
        <translation>另一台计算机</translation>
    </message>
    <message>
        <source>None, or on a cluster: %1</source>
        <translation>可留空；在集群上如：%1</translation>
    </message>
    <message>
        <source> min without work</source>
        <translation> 分钟无任务</translation>
    </message>
    <message>
        <source>Gridlens uses your own ssh, with its configuration and keys. It copies its helper into your cache folder there, and sends the images that you filter.</source>
        <translation>Gridlens 使用你自己的 ssh 及其配置和密钥。它会把辅助程序复制到你在对方机器上的缓存文件夹，并发送你要处理的图像。</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>连接(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>主机(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Launcher</source>
        <translation>启动命令(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Disconnect after</source>
        <translation>自动断开(&amp;D)</translation>
    </message>
</context>
<context>
    <name>gridlens::ImageView</name>
    <message>
        <source>Image view</source>
        <translation>图像视图</translation>
    </message>
    <message>
        <source>The arrow keys pan, plus and minus zoom, and Shift with left or right moves the wipe.</source>
        <translation>方向键平移，加号和减号缩放，Shift 加左右方向键移动卷帘。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Difference between the input and the result</source>
        <translation>输入与结果的差异</translation>
    </message>
    <message>
        <source>Previous result, while the next one runs</source>
        <translation>上一个结果，新结果正在计算</translation>
    </message>
    <message>
        <source>Fit  %1%</source>
        <translation>适应  %1%</translation>
    </message>
    <message>
        <source>The result has another size than the input, so there is no difference to show.</source>
        <translation>结果与输入大小不同，因此无法显示差异。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Difference: %1, and the result</source>
        <translation>差异：%1与结果</translation>
    </message>
    <message>
        <source>%1, sketch</source>
        <translation>%1（草图）</translation>
    </message>
    <message>
        <source>zoom in for the values</source>
        <translation>放大后可查看数值</translation>
    </message>
</context>
<context>
    <name>gridlens::InfoPage</name>
    <message>
        <source>Image to describe</source>
        <translation>要描述的图像</translation>
    </message>
    <message>
        <source>Description of the image</source>
        <translation>图像的描述</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>输入：%1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>There is no image yet.</source>
        <translation>尚无图像。</translation>
    </message>
    <message>
        <source>Saving keeps what the format can hold, and names the rest.</source>
        <translation>保存时保留该格式能容纳的内容，并列出其余内容。</translation>
    </message>
    <message>
        <source>Not carried over to a saved file: %1.</source>
        <translation>不会沿用到保存的文件：%1。</translation>
    </message>
</context>
<context>
    <name>gridlens::KernelBar</name>
    <message>
        <source>Edit a copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>Turn this step into a kernel of your own. Undo brings it back</source>
        <translation>把此步骤变成你自己的内核。撤销即可恢复</translation>
    </message>
    <message>
        <source>How long one run of your kernel may take</source>
        <translation>你的内核单次运行的时限</translation>
    </message>
    <message>
        <source>Build the text and run it (Ctrl+Enter)</source>
        <translation>构建并运行源码（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>End the run, even in an endless loop (Esc)</source>
        <translation>结束运行，即使陷入死循环（Esc）</translation>
    </message>
    <message>
        <source>Run it under Oclgrind on a small crop, to find stray accesses and races</source>
        <translation>用 Oclgrind 在一小块图像上运行，查找越界访问和数据竞争</translation>
    </message>
    <message>
        <source>Measure your kernel and a built-in operation in turns, and compare their pictures</source>
        <translation>轮流测量你的内核和一个内置操作，并比较两者的图像</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Put an example in this step&apos;s place</source>
        <translation>用示例替换此步骤</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Open or save a kernel</source>
        <translation>打开或保存内核</translation>
    </message>
    <message>
        <source>&amp;Open a kernel…</source>
        <translation>打开内核(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Earlier unsaved kernels</source>
        <translation>以前未保存的内核(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save the kernel	Ctrl+S</source>
        <translation>保存内核(&amp;S)	Ctrl+S</translation>
    </message>
    <message>
        <source>Save the kernel &amp;as…</source>
        <translation>内核另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Load the file&apos;s text</source>
        <translation>载入文件中的源码(&amp;L)</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Agree and run</source>
        <translation>同意并运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>%1, which it was copied from</source>
        <translation>%1（此副本的来源）</translation>
    </message>
    <message>
        <source>Limit %1 s</source>
        <translation>时限 %1 秒</translation>
    </message>
    <message>
        <source>Checking the kernel</source>
        <translation>正在检查内核</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>The example has replaced the step. Undo brings that back.</source>
        <translation>示例已替换该步骤。撤销可将其恢复。</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>转换为 %1</translation>
    </message>
    <message>
        <source>Add launch lines</source>
        <translation>添加启动行</translation>
    </message>
    <message>
        <source>Add //@ lines that are guessed from the kernel&apos;s signature</source>
        <translation>添加根据内核签名推测出的 //@ 行</translation>
    </message>
    <message>
        <source>Add a step that gives the kernel the format that it expects</source>
        <translation>添加一个步骤，把内核需要的格式提供给它</translation>
    </message>
</context>
<context>
    <name>gridlens::LessonCommands</name>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Try other settings</source>
        <translation>试试其他设置(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Leave the lesson</source>
        <translation>退出课程(&amp;L)</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Open a lesson file…</source>
        <translation>打开课程文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.json *.JSON)</source>
        <translation>课程 (*.json *.JSON)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Next lesson →</source>
        <translation>下一课 →</translation>
    </message>
    <message>
        <source>Finish →</source>
        <translation>完成 →</translation>
    </message>
    <message>
        <source>Measure →</source>
        <translation>测量 →</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Next →</source>
        <translation>下一步 →</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← 上一步</translation>
    </message>
    <message>
        <source>&amp;Start the exercise</source>
        <translation>开始练习(&amp;S)</translation>
    </message>
    <message>
        <source>Reveal →</source>
        <translation>揭晓 →</translation>
    </message>
</context>
<context>
    <name>gridlens::LessonConsent</name>
    <message>
        <source>The lesson&apos;s kernels</source>
        <translation>课程的内核</translation>
    </message>
    <message>
        <source>“%1” has kernels of its own. Read them first: you agree once, for the whole lesson.</source>
        <translation>“%1”带有自己的内核。请先阅读：只需同意一次，对整个课程有效。</translation>
    </message>
    <message>
        <source>Kernel source</source>
        <translation>内核源代码</translation>
    </message>
    <message>
        <source>File to show</source>
        <translation>要显示的文件</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 / %2：%3</translation>
    </message>
    <message>
        <source>&amp;Agree and run</source>
        <translation>同意并运行(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>gridlens::LessonLayout</name>
    <message>
        <source>Here: no OpenCL device</source>
        <translation>本机：没有 OpenCL 设备</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>本机：%1</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>记录：%1</translation>
    </message>
    <message>
        <source>One scale for both</source>
        <translation>两者刻度相同</translation>
    </message>
    <message>
        <source>Each has its own scale</source>
        <translation>各用各的刻度</translation>
    </message>
</context>
<context>
    <name>gridlens::LessonPanel</name>
    <message>
        <source>Summary</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>✓ here</source>
        <translation>✓ 本机</translation>
    </message>
    <message>
        <source>✓ recorded</source>
        <translation>✓ 记录</translation>
    </message>
    <message>
        <source>✓ both</source>
        <translation>✓ 两者</translation>
    </message>
    <message>
        <source>Right predictions: %1 of %2.</source>
        <translation>%2 个预测中，有 %1 个正确。</translation>
    </message>
</context>
<context>
    <name>gridlens::LessonPlayer</name>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
</context>
<context>
    <name>gridlens::LineMemoryView</name>
    <message>
        <source>Sectors asked for: %1, with %2% of their bytes used.</source>
        <translation>请求 %1 个扇区，用到其中 %2% 的字节。</translation>
    </message>
    <message>
        <source>Stores: %1.</source>
        <translation>存储 %1 次。</translation>
    </message>
    <message>
        <source>Loads: %1.</source>
        <translation>加载 %1 次。</translation>
    </message>
    <message>
        <source>Local memory: no bank is asked for two words.</source>
        <translation>局部内存：没有存储体被请求两个字。</translation>
    </message>
    <message>
        <source>Local memory: bank %1 is asked for %2 different words, and serves one after another.</source>
        <translation>局部内存：存储体 %1 被请求 %2 个不同的字，只能逐个提供。</translation>
    </message>
</context>
<context>
    <name>gridlens::LinkNotice</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>重新连接</translation>
    </message>
    <message>
        <source>ssh to %1</source>
        <translation>ssh 连接 %1</translation>
    </message>
</context>
<context>
    <name>gridlens::LocalMemoryView</name>
    <message>
        <source>Array to show</source>
        <translation>要显示的数组</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>局部内存</translation>
    </message>
</context>
<context>
    <name>gridlens::MainWindow</name>
    <message>
        <source>unsaved steps</source>
        <translation>步骤未保存</translation>
    </message>
    <message>
        <source>The window closes when the result has been saved. Esc cancels the save.</source>
        <translation>结果保存完毕后窗口将关闭。按 Esc 取消保存。</translation>
    </message>
    <message>
        <source>Dropped image</source>
        <translation>拖入的图像</translation>
    </message>
    <message>
        <source>The settings in gridlens.ini are from a newer Gridlens. This one leaves them as they are, and remembers nothing.</source>
        <translation>gridlens.ini 中的设置来自较新的 Gridlens。此版本不会改动它们，也不会记住任何设置。</translation>
    </message>
</context>
<context>
    <name>gridlens::ManualWindow</name>
    <message>
        <source>Gridlens manual</source>
        <translation>Gridlens 手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>gridlens::MeasurePanel</name>
    <message>
        <source>Transfer</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>The run to which the other bars give their ratio</source>
        <translation>其他条形的比值以这次运行为准</translation>
    </message>
    <message>
        <source>Cold cache</source>
        <translation>冷缓存</translation>
    </message>
    <message>
        <source>Round trip after each step</source>
        <translation>每步之后都往返</translation>
    </message>
    <message>
        <source>Download each step&apos;s result and upload it again, to see what that costs</source>
        <translation>把每一步的结果下载后再上传，看看这要付出多少代价</translation>
    </message>
    <message>
        <source>This run, or the fastest</source>
        <translation>本次运行，或最快的</translation>
    </message>
</context>
<context>
    <name>gridlens::MemoryPage</name>
    <message>
        <source>Launch to show</source>
        <translation>要显示的启动</translation>
    </message>
    <message>
        <source>Warp to show</source>
        <translation>要显示的线程束</translation>
    </message>
    <message>
        <source>Waiting for the run…</source>
        <translation>正在等待运行…</translation>
    </message>
    <message>
        <source>A model of a GPU, which moves 32-byte sectors: blue bytes are used, orange ones wasted.</source>
        <translation>GPU 的模型，它按 32 字节的扇区搬运数据：蓝色字节被用到，橙色的被浪费。</translation>
    </message>
    <message>
        <source>Wavefront %1 of %2</source>
        <translation>波前 %1 / %2</translation>
    </message>
    <message>
        <source>Warp %1 of %2</source>
        <translation>线程束 %1 / %2</translation>
    </message>
    <message>
        <source>Group %1. A click on the grid chooses another.</source>
        <translation>组 %1。单击网格可另选一组。</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>one run</source>
        <translation>单次运行</translation>
    </message>
    <message>
        <source>all launches</source>
        <translation>所有启动</translation>
    </message>
    <message>
        <source>on a CPU</source>
        <translation>在 CPU 上</translation>
    </message>
    <message>
        <source>There is too little memory for the model of this warp.</source>
        <translation>内存不足，无法建立此线程束的模型。</translation>
    </message>
    <message>
        <source>Click a pixel beside the source to trace a warp.</source>
        <translation>在源代码旁单击像素，即可跟踪一个线程束。</translation>
    </message>
</context>
<context>
    <name>gridlens::NoticeBar</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Details of the message</source>
        <translation>消息详情</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>gridlens::OperationPicker</name>
    <message>
        <source>Search the operations</source>
        <translation>搜索操作</translation>
    </message>
    <message>
        <source>Search: blur, mirror, gray…</source>
        <translation>搜索：模糊、镜像、灰度…</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>In place of “%1”</source>
        <translation>替换“%1”</translation>
    </message>
    <message>
        <source>Brightness, colour and gray</source>
        <translation>亮度、颜色与灰度</translation>
    </message>
    <message>
        <source>Your own code</source>
        <translation>你自己的代码</translation>
    </message>
    <message>
        <source>Blur, sharpen and shapes</source>
        <translation>模糊、锐化与形态</translation>
    </message>
    <message>
        <source>Size, mirror and turn</source>
        <translation>尺寸、镜像与旋转</translation>
    </message>
    <message>
        <source>Stacks and channels</source>
        <translation>图像栈与通道</translation>
    </message>
</context>
<context>
    <name>gridlens::ParameterForm</name>
    <message>
        <source>%1 The last good value is in use.</source>
        <translation>%1仍在使用上一个有效值。</translation>
    </message>
    <message>
        <source>a file or a sample</source>
        <translation>文件或示例</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>%1 slider</source>
        <translation>%1滑块</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Show %1 in the editor</source>
        <translation>在编辑器中显示 %1</translation>
    </message>
    <message>
        <source>file, @input, @2</source>
        <translation>文件、@input、@2</translation>
    </message>
</context>
<context>
    <name>gridlens::PipelineCommands</name>
    <message>
        <source>Gridlens ended before these steps were saved, and has brought them back.</source>
        <translation>Gridlens 上次退出时这些步骤尚未保存，现已恢复。</translation>
    </message>
    <message>
        <source>Unsaved steps</source>
        <translation>未保存的步骤</translation>
    </message>
    <message>
        <source>Save these %1 steps as a pipeline?</source>
        <translation>要把这 %1 个步骤保存为流水线吗？</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>A step&apos;s second image is not open, so the steps cannot run.</source>
        <translation>某个步骤的第二幅图像没有打开，因此无法运行这些步骤。</translation>
    </message>
    <message>
        <source>Open a pipeline</source>
        <translation>打开流水线</translation>
    </message>
    <message>
        <source>Pipelines (*.json *.JSON)</source>
        <translation>流水线 (*.json *.JSON)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>已打开 %1</translation>
    </message>
    <message>
        <source>Save the pipeline</source>
        <translation>保存流水线</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Unsaved kernel</source>
        <translation>未保存的内核</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Replacing it loses that change.</source>
        <translation>另一个程序更改了“%1”。替换它会丢失该更改。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>gridlens::PipelineEditor</name>
    <message>
        <source>the change to step %1</source>
        <translation>对第 %1 步的更改</translation>
    </message>
    <message>
        <source>adding a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>removing a step</source>
        <translation>移除步骤</translation>
    </message>
    <message>
        <source>moving a step</source>
        <translation>移动步骤</translation>
    </message>
    <message>
        <source>switching step %1 on</source>
        <translation>启用第 %1 步</translation>
    </message>
    <message>
        <source>switching step %1 off</source>
        <translation>停用第 %1 步</translation>
    </message>
    <message>
        <source>the change of pipeline</source>
        <translation>更换流水线</translation>
    </message>
</context>
<context>
    <name>gridlens::RecentRuns</name>
    <message>
        <source>Compare ›</source>
        <translation>比较 ›</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>最近的运行</translation>
    </message>
    <message>
        <source>The last runs on this image. A click shows all of them.</source>
        <translation>此图像上最近的几次运行。单击可查看全部。</translation>
    </message>
</context>
<context>
    <name>gridlens::ResultCommands</name>
    <message>
        <source>Open result files</source>
        <translation>打开结果文件</translation>
    </message>
    <message>
        <source>Result files (*.json *.JSON)</source>
        <translation>结果文件 (*.json *.JSON)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 result files were not added:</source>
        <translation>有 %1 个结果文件未能添加：</translation>
    </message>
    <message>
        <source>Added the results of one file</source>
        <translation>已添加 1 个文件的结果</translation>
    </message>
    <message>
        <source>Added the results of %1 files</source>
        <translation>已添加 %1 个文件的结果</translation>
    </message>
    <message>
        <source>There is nothing to export here yet.</source>
        <translation>这里还没有可导出的内容。</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Copied the chart</source>
        <translation>已复制图表</translation>
    </message>
    <message>
        <source>Save the chart&apos;s data</source>
        <translation>保存图表的数据</translation>
    </message>
    <message>
        <source>This chart has no commands. Compare and Timeline have those of their runs.</source>
        <translation>此图表没有命令。“对比”和“时间线”含有各自运行的命令。</translation>
    </message>
    <message>
        <source>Save a trace</source>
        <translation>保存跟踪文件</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>跟踪文件</translation>
    </message>
    <message>
        <source>Save all results</source>
        <translation>保存所有结果</translation>
    </message>
    <message>
        <source>Result file</source>
        <translation>结果文件</translation>
    </message>
    <message>
        <source>There is a command for a sweep, and for a run on a device. Show or select one first.</source>
        <translation>只有扫描和在设备上的运行才有对应的命令。请先显示或选中一个。</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>A command reads a kernel from its file. Save yours, and copy the command of the next run.</source>
        <translation>命令从文件读取内核。请先保存你的内核，再复制下一次运行的命令。</translation>
    </message>
</context>
<context>
    <name>gridlens::RunNotice</name>
    <message>
        <source>No OpenCL device was found, so nothing can be filtered.</source>
        <translation>未找到 OpenCL 设备，因此无法滤波。</translation>
    </message>
    <message>
        <source>OpenCL offers no GPU here.</source>
        <translation>OpenCL 在这里没有提供 GPU。</translation>
    </message>
    <message>
        <source>Run what applies in a terminal, then start Gridlens again:</source>
        <translation>请在终端中运行适用的命令，然后重新启动 Gridlens：</translation>
    </message>
    <message>
        <source>No OpenCL device</source>
        <translation>没有 OpenCL 设备</translation>
    </message>
    <message>
        <source>The device&apos;s result differs from the CPU reference in %1 samples: %2.</source>
        <translation>设备的结果有 %1 个采样与 CPU 参考结果不同：%2。</translation>
    </message>
    <message>
        <source>A GPU elsewhere will do too: pick Another computer in the list of devices.</source>
        <translation>也可以使用别处的 GPU：在设备列表中选择“另一台计算机”。</translation>
    </message>
</context>
<context>
    <name>gridlens::RunPage</name>
    <message>
        <source>Run to show</source>
        <translation>要显示的运行</translation>
    </message>
</context>
<context>
    <name>gridlens::ScriptPlayer</name>
    <message>
        <source>the command line&apos;s steps</source>
        <translation>命令行给出的步骤</translation>
    </message>
</context>
<context>
    <name>gridlens::Session</name>
    <message>
        <source>Nothing can run without an image and a device.</source>
        <translation>没有图像和设备就无法运行。</translation>
    </message>
    <message>
        <source>The same settings, on this computer&apos;s device.</source>
        <translation>相同的设置，在这台计算机的设备上运行。</translation>
    </message>
    <message>
        <source>That result&apos;s steps have replaced yours. Undo brings them back.</source>
        <translation>该结果的步骤已取代你的步骤。撤销即可恢复。</translation>
    </message>
    <message>
        <source>That result is of another image, %1.</source>
        <translation>该结果来自另一幅图像：%1。</translation>
    </message>
    <message>
        <source>Plain C++ has no settings to restore.</source>
        <translation>纯 C++ 没有可恢复的设置。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>Checking against the CPU</source>
        <translation>正在与 CPU 核对</translation>
    </message>
    <message>
        <source>Finding the fastest</source>
        <translation>正在寻找最快配置</translation>
    </message>
    <message>
        <source>Looking for devices</source>
        <translation>正在查找设备</translation>
    </message>
    <message>
        <source>restoring a result&apos;s settings</source>
        <translation>恢复结果的设置</translation>
    </message>
</context>
<context>
    <name>gridlens::ShownLaunch</name>
    <message>
        <source>No step has run on this picture.</source>
        <translation>还没有步骤在此图像上运行过。</translation>
    </message>
    <message>
        <source>There is no result, so there are no work-groups to show.</source>
        <translation>没有结果，因此没有可显示的工作组。</translation>
    </message>
    <message>
        <source>The image ran in bands, so only the last step has a grid.</source>
        <translation>图像是分条带运行的，因此只有最后一步有网格。</translation>
    </message>
    <message>
        <source>This step launched no kernel.</source>
        <translation>此步骤没有启动内核。</translation>
    </message>
    <message>
        <source>The first of %1 bands.</source>
        <translation>%1 个条带中的第一个。</translation>
    </message>
    <message>
        <source>Group ids count on across the regions.</source>
        <translation>组 ID 跨区域连续编号。</translation>
    </message>
    <message>
        <source>Launch %1 of %2: %3</source>
        <translation>启动 %1 / %2：%3</translation>
    </message>
    <message>
        <source>The driver chose the work-groups and does not tell which, so none can be shown.</source>
        <translation>工作组由驱动选择，而驱动不告知它的选择，因此无法显示。</translation>
    </message>
    <message>
        <source>This kernel&apos;s work-items do not lie on the picture, so it has no grid.</source>
        <translation>这个内核的工作项不与图像对应，因此没有网格。</translation>
    </message>
    <message>
        <source>The step ran fused. This is its grid when it runs alone.</source>
        <translation>此步骤以融合方式运行。这里是它单独运行时的网格。</translation>
    </message>
</context>
<context>
    <name>gridlens::SizePage</name>
    <message>
        <source>Series to show</source>
        <translation>要显示的系列</translation>
    </message>
    <message>
        <source>plain C++</source>
        <translation>纯 C++</translation>
    </message>
    <message>
        <source>the kernel alone</source>
        <translation>仅内核</translation>
    </message>
    <message>
        <source>the round trip</source>
        <translation>往返</translation>
    </message>
</context>
<context>
    <name>gridlens::SourcePage</name>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>File to show</source>
        <translation>要显示的文件</translation>
    </message>
    <message>
        <source>Kernel source</source>
        <translation>内核源码</translation>
    </message>
    <message>
        <source>No kernel</source>
        <translation>没有内核</translation>
    </message>
    <message>
        <source>Launch %1 of %2: %3</source>
        <translation>启动 %1 / %2：%3</translation>
    </message>
    <message>
        <source>Which kernel runs depends on the image and the device.</source>
        <translation>运行哪个内核取决于图像和设备。</translation>
    </message>
    <message>
        <source>Included: %1</source>
        <translation>包含的文件：%1</translation>
    </message>
    <message>
        <source>What the host defines</source>
        <translation>主机定义的宏</translation>
    </message>
    <message>
        <source>%1 has changed, and was loaded again</source>
        <translation>%1 已更改，已重新载入</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1，未保存</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 (the first of %2)</source>
        <translation>%1（共 %2 条，这是第一条）</translation>
    </message>
    <message>
        <source>Stopped. Ctrl+Enter runs it again.</source>
        <translation>已停止。按 Ctrl+Enter 重新运行。</translation>
    </message>
    <message>
        <source>The picture is of the text before your changes. Ctrl+Enter runs them.</source>
        <translation>图像来自更改前的源码。按 Ctrl+Enter 运行更改后的源码。</translation>
    </message>
    <message>
        <source>Ctrl+Enter runs your changes. “// param strength 0 4 1” makes a slider.</source>
        <translation>按 Ctrl+Enter 运行更改后的源码。“// param strength 0 4 1”会生成一个滑块。</translation>
    </message>
    <message>
        <source>Another program has changed %1. Your edits are still here, and File → Load the file&apos;s text fetches the other.</source>
        <translation>另一个程序更改了 %1。你的编辑仍在这里；文件中的源码可通过“文件”按钮载入。</translation>
    </message>
    <message>
        <source>Each work-item ran %1 once.</source>
        <translation>每个工作项运行了一次 %1。</translation>
    </message>
    <message>
        <source>Each work-item is to run %1 once.</source>
        <translation>每个工作项将运行一次 %1。</translation>
    </message>
    <message>
        <source>Oclgrind found no stray access and no race, on small crops with these values.</source>
        <translation>用这些参数值在几小块图像上运行时，Oclgrind 未发现越界访问或数据竞争。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8, so some letters cannot be shown. Saving makes a new file, and leaves this one as it is.</source>
        <translation>%1 不是 UTF-8，因此有些字符无法显示。保存会生成新文件，此文件保持不变。</translation>
    </message>
    <message>
        <source>This kernel waits for you. Read it first.</source>
        <translation>这个内核在等你确认。请先读一遍。</translation>
    </message>
    <message>
        <source>Nothing says how to launch this kernel. “Add launch lines” proposes some from its signature.</source>
        <translation>没有任何一行说明如何启动这个内核。“添加启动行”会根据其签名给出建议。</translation>
    </message>
    <message>
        <source>Check the launch lines, which may be a guess. Ctrl+Enter runs them.</source>
        <translation>请核对启动行，它们可能只是推测。按 Ctrl+Enter 运行。</translation>
    </message>
    <message>
        <source>The kernel of “%1”, with the lines that launch and check it. Change it, and press Ctrl+Enter.</source>
        <translation>“%1”的内核，以及启动和核对它的那几行。修改后按 Ctrl+Enter。</translation>
    </message>
    <message>
        <source>Steps %1 to %2 ran as this generated kernel. Tracing and “Edit a copy” take the selected step&apos;s own.</source>
        <translation>第 %1 到 %2 步以这个生成的内核运行。跟踪和“编辑副本”使用所选步骤自己的内核。</translation>
    </message>
    <message>
        <source>The lines with //@ launch the kernel. F9 lets you change it.</source>
        <translation>带 //@ 的行用于启动内核。按 F9 可以修改它。</translation>
    </message>
</context>
<context>
    <name>gridlens::StatusPanel</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>取消（Esc）</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>没有设备</translation>
    </message>
    <message>
        <source>Cancelled. F5 runs again.</source>
        <translation>已取消。按 F5 重新运行。</translation>
    </message>
    <message>
        <source>The run failed.</source>
        <translation>运行失败。</translation>
    </message>
    <message>
        <source>Ready. The device held the input already, so it was not uploaded again.</source>
        <translation>就绪。设备上已有输入图像，因此没有再次上传。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source> about %1 s left</source>
        <translation>，约剩 %1 秒</translation>
    </message>
    <message>
        <source> about %1 min left</source>
        <translation>，约剩 %1 分钟</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
</context>
<context>
    <name>gridlens::StepControls</name>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Change this step&apos;s operation</source>
        <translation>更改此步骤的操作</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>工作组大小</translation>
    </message>
    <message>
        <source>Try the kernels in many work-group sizes, and remember the fastest as Automatic (Ctrl+F)</source>
        <translation>用多种工作组大小尝试各个内核，并把最快的记为“自动”（Ctrl+F）</translation>
    </message>
    <message>
        <source>Chart all sizes ›</source>
        <translation>绘制所有大小 ›</translation>
    </message>
    <message>
        <source>Forget the fastest</source>
        <translation>清除最快配置</translation>
    </message>
    <message>
        <source>Make Automatic the default again, for this operation on this device</source>
        <translation>对于此设备上的这个操作，让“自动”恢复为默认配置</translation>
    </message>
    <message>
        <source>Stop tuning</source>
        <translation>停止调优</translation>
    </message>
    <message>
        <source>Find fastest</source>
        <translation>寻找最快配置</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic: %1, as remembered</source>
        <translation>自动：%1（已记住）</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>%1: unavailable</source>
        <translation>%1：不可用</translation>
    </message>
    <message>
        <source>Cannot be launched</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>Nothing to launch</source>
        <translation>没有可启动的内容</translation>
    </message>
    <message>
        <source>It takes an image, a device, and earlier steps that run.</source>
        <translation>需要图像和设备，而且前面的步骤要能运行。</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>然后 %1</translation>
    </message>
    <message>
        <source>Compare with unfused ›</source>
        <translation>与不融合比较 ›</translation>
    </message>
    <message>
        <source>Whole image</source>
        <translation>整幅图像</translation>
    </message>
    <message>
        <source>Or drag on the picture.</source>
        <translation>也可在图像上拖动。</translation>
    </message>
    <message>
        <source>Steps %1 to %2 run as one kernel</source>
        <translation>第 %1 到 %2 步作为一个内核运行</translation>
    </message>
</context>
<context>
    <name>gridlens::StepsPanel</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>It did not run again: the device had kept its result.</source>
        <translation>它没有重新运行：设备保留了它的结果。</translation>
    </message>
    <message>
        <source>STEPS</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>fused</source>
        <translation>已融合</translation>
    </message>
    <message>
        <source>It runs in one kernel with the step above, whose time covers both.</source>
        <translation>它与上一步在同一个内核中运行，上一步的时间包含两者。</translation>
    </message>
</context>
<context>
    <name>gridlens::SweepPage</name>
    <message>
        <source>Sizes to add</source>
        <translation>要添加的大小</translation>
    </message>
    <message>
        <source>Add sizes: 96, 24x8</source>
        <translation>添加大小：96, 24x8</translation>
    </message>
    <message>
        <source>Work-group sizes to measure beside the powers of two</source>
        <translation>除 2 的幂之外还要测量的工作组大小</translation>
    </message>
    <message>
        <source>Sweep to show</source>
        <translation>要显示的扫描</translation>
    </message>
    <message>
        <source>the driver&apos;s choice</source>
        <translation>驱动的选择</translation>
    </message>
    <message>
        <source>&amp;Use this size	Enter</source>
        <translation>使用此大小(&amp;U)	Enter</translation>
    </message>
    <message>
        <source>Show its &amp;samples</source>
        <translation>显示其样本(&amp;S)</translation>
    </message>
</context>
<context>
    <name>gridlens::TimelinePage</name>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Or turn the wheel over the chart, or double-click a command</source>
        <translation>也可以在图表上滚动滚轮，或双击一条命令</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Or turn the wheel over the chart</source>
        <translation>也可以在图表上滚动滚轮</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>显示整次运行</translation>
    </message>
</context>
<context>
    <name>gridlens::TopBar</name>
    <message>
        <source>Why no GPU?</source>
        <translation>为何没有 GPU？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>No OpenCL device</source>
        <translation>没有 OpenCL 设备</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>正在查找设备…</translation>
    </message>
    <message>
        <source>%1, driver %2</source>
        <translation>%1，驱动 %2</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>What the link added to the latest picture. No device&apos;s time includes it.</source>
        <translation>连接给最近一张图片增加的时间。任何设备用时都不包含它。</translation>
    </message>
    <message>
        <source>Another computer…</source>
        <translation>另一台计算机…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Link: %1</source>
        <translation>连接：%1</translation>
    </message>
</context>
<context>
    <name>gridlens::TraceOverlay</name>
    <message>
        <source>first wrong pixel</source>
        <translation>第一个错误像素</translation>
    </message>
    <message>
        <source>written</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Side by side shows the reads.</source>
        <translation>“并排”视图可显示读取位置。</translation>
    </message>
</context>
<context>
    <name>gridlens::TracePanel</name>
    <message>
        <source>Values</source>
        <translation>变量值</translation>
    </message>
    <message>
        <source>Step on to a barrier to see local memory there.</source>
        <translation>单步执行到屏障处，即可查看那里的局部内存。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Step of the work-item</source>
        <translation>工作项的执行步</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Close the trace</source>
        <translation>关闭跟踪</translation>
    </message>
    <message>
        <source>Tracing… Esc cancels.</source>
        <translation>正在跟踪…按 Esc 取消。</translation>
    </message>
    <message>
        <source>The trace follows the next run.</source>
        <translation>下一次运行后会重新跟踪。</translation>
    </message>
    <message>
        <source>%1 of the warp&apos;s %2 work-items run this line. It uses neither global nor local memory.</source>
        <translation>线程束的 %2 个工作项中有 %1 个执行这一行。它既不用全局内存，也不用局部内存。</translation>
    </message>
    <message>
        <source>A long loop, %1 more steps from line %2</source>
        <translation>很长的循环，从第 %2 行起又执行了 %1 步</translation>
    </message>
    <message>
        <source>Step %1 of %2, line %3</source>
        <translation>第 %1 步（共 %2 步），第 %3 行</translation>
    </message>
    <message>
        <source>At the barrier on line %1. An empty cell has not been written.</source>
        <translation>第 %1 行的屏障处。空单元格表示尚未写入。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Click here to trace that pixel.</source>
        <translation>单击此处跟踪该像素。</translation>
    </message>
</context>
<context>
    <name>gridlens::Tracing</name>
    <message>
        <source>Tracing</source>
        <translation>正在跟踪</translation>
    </message>
</context>
<context>
    <name>gridlens::TransferBar</name>
    <message>
        <source>Round trip</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>The kernel is %1% of the round trip</source>
        <translation>内核占往返时间的 %1%</translation>
    </message>
    <message>
        <source>The device shares the host&apos;s memory</source>
        <translation>设备与主机共享内存</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>no upload</source>
        <translation>无上传</translation>
    </message>
    <message>
        <source>no download</source>
        <translation>无下载</translation>
    </message>
    <message>
        <source>upload %1</source>
        <translation>上传 %1</translation>
    </message>
    <message>
        <source>download %1</source>
        <translation>下载 %1</translation>
    </message>
</context>
<context>
    <name>gridlens::TuningNotice</name>
    <message>
        <source>“%1” in groups of %2</source>
        <translation>“%1”（工作组 %2）</translation>
    </message>
    <message>
        <source>“%1” in groups of the driver&apos;s choice</source>
        <translation>“%1”（工作组由驱动选择）</translation>
    </message>
    <message>
        <source>None of %1 candidates is clearly faster than the default, %2, at %3. Automatic keeps it.</source>
        <translation>%1 个候选配置中，没有一个明显快于默认的%2，其耗时为 %3。“自动”保持不变。</translation>
    </message>
    <message>
        <source>The fastest of %1 candidates is %2, at %3.</source>
        <translation>%1 个候选配置中最快的是%2，耗时 %3。</translation>
    </message>
    <message>
        <source>The default takes %1.</source>
        <translation>默认配置耗时 %1。</translation>
    </message>
    <message>
        <source>It is remembered: Automatic now uses it for such images on this device.</source>
        <translation>已记住：今后在此设备上处理这类图像时，“自动”会使用它。</translation>
    </message>
    <message>
        <source>Automatic uses it until the window is closed.</source>
        <translation>在窗口关闭之前，“自动”会使用它。</translation>
    </message>
    <message>
        <source>%1 was left out, because its result is wrong.</source>
        <translation>%1的结果有误，已排除。</translation>
    </message>
    <message>
        <source>Forgotten: for this operation on this device, Automatic is the default again.</source>
        <translation>已清除：对于此设备上的这个操作，“自动”恢复为默认配置。</translation>
    </message>
</context>
<context>
    <name>gridlens::UserKernels</name>
    <message>
        <source>the change to the kernel</source>
        <translation>对内核的更改</translation>
    </message>
    <message>
        <source>loading the kernel&apos;s file</source>
        <translation>载入内核文件</translation>
    </message>
    <message>
        <source>saving the kernel</source>
        <translation>保存内核</translation>
    </message>
    <message>
        <source>the choice of a kernel</source>
        <translation>选择内核</translation>
    </message>
    <message>
        <source>the change to the kernel&apos;s file</source>
        <translation>对内核文件的更改</translation>
    </message>
    <message>
        <source>converting the kernel&apos;s input</source>
        <translation>转换内核的输入</translation>
    </message>
</context>
<context>
    <name>gridlens::WarpView</name>
    <message>
        <source>Model of a warp&apos;s memory accesses</source>
        <translation>线程束的内存访问模型</translation>
    </message>
    <message>
        <source>No writes</source>
        <translation>没有写入</translation>
    </message>
    <message>
        <source>No reads</source>
        <translation>没有读取</translation>
    </message>
    <message>
        <source>Writes: %1% used</source>
        <translation>写入：利用率 %1%</translation>
    </message>
    <message>
        <source>Reads: %1% used</source>
        <translation>读取：利用率 %1%</translation>
    </message>
    <message>
        <source>Model of 1 work-item</source>
        <translation>1 个工作项的模型</translation>
    </message>
    <message>
        <source>Model of %1 work-items</source>
        <translation>%1 个工作项的模型</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 个</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>image object</source>
        <translation>图像对象</translation>
    </message>
    <message>
        <source>table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Lane %1: work-item %2</source>
        <translation>通道 %1：工作项 %2</translation>
    </message>
    <message>
        <source>writes %1 B at %2 %3</source>
        <translation>向%2 %3 写入 %1 B</translation>
    </message>
    <message>
        <source>reads %1 B at %2 %3</source>
        <translation>从%2 %3 读取 %1 B</translation>
    </message>
    <message>
        <source>The sector at %1 %2: %3 of its 32 bytes are used</source>
        <translation>%1 %2 处的扇区：32 字节中用到 %3 个</translation>
    </message>
    <message>
        <source>%1 B in 1 sector</source>
        <translation>1 个扇区中的 %1 B</translation>
    </message>
    <message>
        <source>%1 B in %2 sectors</source>
        <translation>%2 个扇区中的 %1 B</translation>
    </message>
    <message>
        <source>earlier result</source>
        <translation>先前的结果</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>计数</translation>
    </message>
</context>
<context>
    <name>gridlens::WelcomePanel</name>
    <message>
        <source>START HERE</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Open a picture</source>
        <translation>打开图片</translation>
    </message>
    <message>
        <source>Take a lesson on GPUs</source>
        <translation>学一节 GPU 课程</translation>
    </message>
    <message>
        <source>Write a kernel</source>
        <translation>编写内核</translation>
    </message>
</context>
<context>
    <name>gridlens::WindowContent</name>
    <message>
        <source>After step %1</source>
        <translation>第 %1 步之后</translation>
    </message>
    <message>
        <source>Cancelled. Press F5 to run again.</source>
        <translation>已取消。按 F5 重新运行。</translation>
    </message>
    <message>
        <source>No result without an OpenCL device.</source>
        <translation>没有 OpenCL 设备，因此没有结果。</translation>
    </message>
    <message>
        <source>Last good result</source>
        <translation>上一个有效结果</translation>
    </message>
    <message>
        <source>No result: the message says why.</source>
        <translation>没有结果：原因见消息。</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>期望结果</translation>
    </message>
</context>
<context>
    <name>gridlens::WorkGroupPicker</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Driver&apos;s choice</source>
        <translation>由驱动选择</translation>
    </message>
    <message>
        <source>Work-group width</source>
        <translation>工作组宽度</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>工作组大小</translation>
    </message>
    <message>
        <source>Pick a size, or type one such as 96 or 24x8</source>
        <translation>选择一个大小，或输入如 96 或 24x8</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
</context>
</TS>
