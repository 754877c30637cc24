<?xml version="1.0" encoding="UTF-8"?>
<!-- Turns Doxygen's XML of one header into Markdown. The functions come first, since a reader has
     usually come for a contract. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:output method="text" encoding="UTF-8"/>
  <xsl:param name="returns"/>

  <xsl:template match="/"><xsl:apply-templates select="doxygen/compounddef"/></xsl:template>

  <xsl:template match="compounddef">
    <xsl:apply-templates select="briefdescription/para | detaileddescription/para"/>
    <xsl:apply-templates select="sectiondef/memberdef[@kind = 'function']"/>
    <xsl:for-each select="innerclass">
      <xsl:apply-templates select="document(concat(@refid, '.xml'), /)/doxygen/compounddef" mode="struct"/>
    </xsl:for-each>
    <xsl:apply-templates select="sectiondef/memberdef[@kind != 'function']"/>
  </xsl:template>

  <xsl:template match="memberdef">
    <xsl:variable name="isNamed" select="name != '' and not(starts-with(name, '@'))"/>
    <xsl:value-of select="concat('## ', name[$isNamed], enumvalue[1][not($isNamed)]/name, '&#10;&#10;')"/>
    <xsl:if test="@kind = 'define'">
      <xsl:value-of select="concat('```c&#10;#define ', name, ' ', initializer, '&#10;```&#10;&#10;')"/>
    </xsl:if>
    <xsl:if test="@kind != 'define' and @kind != 'enum'">
      <xsl:value-of select="concat('```c&#10;', definition, argsstring, ';&#10;```&#10;&#10;')"/>
    </xsl:if>
    <xsl:apply-templates select="briefdescription/para | detaileddescription/para"/>
    <xsl:for-each select="enumvalue">
      <xsl:value-of select="concat('* `', name, '`', substring(' ', 1, count(initializer)), initializer)"/>
      <xsl:call-template name="remark"/>
    </xsl:for-each>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="compounddef" mode="struct">
    <xsl:value-of select="concat('## ', compoundname, '&#10;&#10;')"/>
    <xsl:apply-templates select="briefdescription/para | detaileddescription/para"/>
    <xsl:for-each select="sectiondef/memberdef">
      <xsl:value-of select="concat('- `', type, ' ', name, argsstring, '`')"/>
      <xsl:call-template name="remark"/>
    </xsl:for-each>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template name="remark">
    <xsl:if test="briefdescription/para | detaileddescription/para">: </xsl:if>
    <xsl:apply-templates select="briefdescription/para/node() | detaileddescription/para/node()"/>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="para">
    <xsl:apply-templates/>
    <xsl:text>&#10;&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="parameterlist | itemizedlist | orderedlist">
    <xsl:text>&#10;&#10;</xsl:text>
    <xsl:for-each select="parameteritem | listitem">
      <xsl:value-of select="substring('1. - ', 1 + 3 * not(parent::orderedlist), 3)"/>
      <xsl:for-each select="parameternamelist/parametername">
        <xsl:value-of select="concat('`', ., '`: ')"/>
      </xsl:for-each>
      <xsl:apply-templates select="parameterdescription/para/node() | para/node()"/>
      <xsl:text>&#10;</xsl:text>
    </xsl:for-each>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="simplesect">
    <xsl:text>&#10;&#10;</xsl:text>
    <xsl:if test="@kind = 'return'">**<xsl:value-of select="$returns"/>** </xsl:if>
    <xsl:apply-templates select="para"/>
  </xsl:template>

  <xsl:template match="verbatim | preformatted">
    <xsl:value-of select="concat('&#10;&#10;```&#10;', ., '&#10;```&#10;&#10;')"/>
  </xsl:template>

  <xsl:template match="programlisting">
    <xsl:text>&#10;&#10;```&#10;</xsl:text>
    <xsl:for-each select="codeline">
      <xsl:for-each select=".//text() | .//sp">
        <xsl:value-of select="concat(., substring(' ', 1, count(self::sp)))"/>
      </xsl:for-each>
      <xsl:text>&#10;</xsl:text>
    </xsl:for-each>
    <xsl:text>```&#10;&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="table">
    <xsl:text>&#10;&#10;</xsl:text>
    <xsl:for-each select="row">
      <xsl:for-each select="entry">| <xsl:apply-templates select="para/node()"/></xsl:for-each>
      <xsl:text>|&#10;</xsl:text>
      <xsl:for-each select="entry[@thead = 'yes']">|---</xsl:for-each>
      <xsl:if test="entry[@thead = 'yes']">|&#10;</xsl:if>
    </xsl:for-each>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="computeroutput | ref">`<xsl:value-of select="."/>`</xsl:template>
  <xsl:template match="emphasis">*<xsl:apply-templates/>*</xsl:template>
  <xsl:template match="bold">**<xsl:apply-templates/>**</xsl:template>

  <!-- Plain words must not be taken for Markdown. -->
  <xsl:template match="text()" name="escape">
    <xsl:param name="rest" select="translate(., '&#10;', ' ')"/>
    <xsl:variable name="marked" select="translate($rest, '*_&lt;[|&amp;', '\\\\\\')"/>
    <xsl:variable name="length" select="string-length(substring-before(concat($marked, '\'), '\'))"/>
    <xsl:value-of select="substring($rest, 1, $length)"/>
    <xsl:if test="$length &lt; string-length($rest)">
      <xsl:value-of select="concat('\', substring($rest, $length + 1, 1))"/>
      <xsl:call-template name="escape">
        <xsl:with-param name="rest" select="substring($rest, $length + 2)"/>
      </xsl:call-template>
    </xsl:if>
  </xsl:template>
</xsl:stylesheet>
