<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gridlens.Gridlens</id>
  <name>Gridlens</name>
  <summary>Filter images on an OpenCL device, and see why it takes that long</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Gridlens maintainers</developer_name>
  <description>
    <p>
      Gridlens runs image filters on a GPU or a CPU, and shows the picture and the time that the device took. Every
      result is checked against a reference.
    </p>
    <ul>
      <li>Compare kernels, work-group sizes, transfer modes and devices</li>
      <li>See the work-groups over the picture, and what a warp asks of memory</li>
      <li>Edit a kernel while it runs</li>
      <li>Teach with twelve lessons and twelve exercises, which need no GPU</li>
      <li>Use the GPU of a server through ssh</li>
      <li>Run pipelines of filters on whole folders</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.gridlens.Gridlens.desktop</launchable>
  <provides>
    <binary>gridlens</binary>
    <binary>gridlens-cli</binary>
    <mediatype>application/x-gridlens+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
